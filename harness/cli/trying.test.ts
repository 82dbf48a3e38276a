import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest, sumFiles } from "../testing/contest.ts";
import { startServer } from "../testing/server.ts";

test("check --try shows the same run locally and on a server", async () => {
  const root = makeContest({ ...sumFiles(), "contest.json": { sources: "public" }, "sum.js": "a=>b=>a+b" });
  const server = await startServer(root);
  const remote = ["--server", server.url, "--token", await server.join("ada")];
  for (const where of [[], remote]) {
    const { stdout } = await golf(root, ["check", "sum", "sum.js", "--try", "[40,2]", ...where]);
    expect(stdout).toContain("the answer is right.\n  input     40,2\n  returned  42\n  reference 42");
  }
});
