import { expect, test } from "vitest";
import { night } from "../testing/admin.ts";
import { golf } from "../testing/command.ts";

test("--group and --standings give the same with --server as without", async () => {
  const { root, server, admin, ada } = await night();
  await server.submit(ada, "add", "js", "(a,b)=>a+b// long");
  await server.submit(await server.join("bob"), "add", "js", "(a,b)=>a+b");
  await server.join("cy");
  await admin("golfer", { golfer: "ada", displayName: "Ada L", groups: ["students"] });
  await admin("golfer", { golfer: "cy", groups: ["unseen"] });
  for (const more of [["add"], ["--standings"], ["--languages"]]) {
    const board = async (...args) =>
      (await golf(root, ["board", ...more, "--group", "Students", ...args])).stdout;
    expect(await board("--server", server.url)).toBe(await board());
  }
  const remote = (group) => golf(root, ["board", "--group", group, "--server", server.url]);
  expect((await remote("students")).stdout).toMatch(/^(?!.*bob).*1 +Ada L \(ada\)/s);
  expect(await remote("unseen")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Use one of: students."),
  });
});
