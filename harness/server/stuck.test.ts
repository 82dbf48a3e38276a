import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { challengeFiles, makeContest } from "../testing/contest.ts";
import { startServer } from "../testing/server.ts";

test("a golfer is told which input the server's run is stuck on", async () => {
  const files = challengeFiles("same", ["int"], "int", [[[7], 7]], { limits: { caseMs: 2500 } });
  const root = makeContest({ ...files, "a.js": "n=>{for(;;);}" });
  const server = await startServer(root);
  const remote = ["--server", server.url, "--token", await server.join("ada")];
  const { stdout, stderr } = await golf(root, ["check", "same", "a.js", ...remote]);
  expect([stderr, stdout]).toEqual([
    expect.stringContaining("Still running on [7]"),
    expect.stringContaining("(caseMs)"),
  ]);
});
