import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest, sumFiles, tempFolder, writeFiles } from "../testing/contest.ts";
import { startServer } from "../testing/server.ts";

test("with --server, a golfer needs no copy of the contest", async () => {
  const root = makeContest(sumFiles());
  const { url } = await startServer(root);
  const token = (await golf(root, ["token", "ada"])).stdout.trim().split("\n").at(-1);
  const folder = writeFiles(tempFolder(), { "wrong.js": "(a,b)=>a-b", "right.js": "a=>b=>a+b\n" });
  const remote = (...args) => golf(folder, [...args, "--server", url], { env: { GOLF_TOKEN: token } });

  expect((await remote("list")).stdout).toMatch(/sum +sum +10/);
  expect((await remote("show", "sum")).stdout).toContain("(2,3) -> 5");
  const failed = await remote("check", "sum", "wrong.js");
  expect(failed).toMatchObject({ status: 1, stdout: expect.stringContaining(`--server ${url} --seed`) });
  expect(failed.stdout).not.toContain(token);
  expect((await remote("submit", "sum", "right.js")).stdout).toContain("ada has rank 1");
  expect((await remote("submit", "sum", "right.js", "--golfer", "bo")).status).toBe(2);
  expect((await remote("board", "sum", "--lang", "js")).stdout).toMatch(/1 +ada +javascript +9/);
  expect((await remote("board", "--golfer", "ada", "--json")).json).toMatchObject([
    { challenge: "sum", bytes: 9 },
  ]);
  expect((await remote("board", "summ")).stderr).toContain('Did you mean "sum"?');
});
