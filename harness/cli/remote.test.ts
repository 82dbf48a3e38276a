import { join } from "node:path";
import { expect, test } from "vitest";
import { HarnessError, InputError } from "../errors.ts";
import { challengeFiles, makeContest, tempFolder, writeFiles } from "../testing/contest.ts";
import { startServer } from "../testing/server.ts";
import { Remote } from "./remote.ts";

const solution = (source, more = {}) => ({
  challenge: "add",
  file: "a.js",
  source: Buffer.from(source),
  ...more,
});

test("a golfer with no copy of the contest reads it, checks and submits", async () => {
  const server = await startServer(makeContest());
  const remote = new Remote(server.url, await server.join("Ada"));
  expect((await remote.list()).map(({ id }) => id)).toEqual(["add", "reverse"]);
  expect((await remote.show("add")).examples).toHaveLength(4);
  const wrong = await remote.check(solution("(a,b)=>a\n", { seed: "s1", sandbox: "auto" }));
  expect(wrong).toMatchObject({
    verdict: "wrong",
    bytes: 8,
    seed: "s1",
    notices: expect.arrayContaining([expect.stringMatching(/^a.js: /)]),
  });

  const folder = writeFiles(tempFolder(), {
    "main.ts": 'import { add } from "./add.ts"; export default add;',
    "add.ts": "export const add = (a: number, b: number) => a + b;",
  });
  const report = await remote.submit({ challenge: "add", file: join(folder, "main.ts"), golfer: "ada" });
  expect(report).toMatchObject({ verdict: "pass", golfer: "Ada", rank: 1 });
  expect((await remote.scoreboard()).golfers).toMatchObject([{ golfer: "Ada" }]);
  expect(await remote.history("ada", "add")).toMatchObject([{ bytes: report.bytes }]);
});

test("a slow verdict is polled for", async () => {
  const server = await startServer(
    makeContest(challengeFiles("add", ["int", "int"], "int", [[[1, 2], 3]], { limits: { caseMs: 300_000 } })),
  );
  const slow =
    "(a,b)=>(Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,globalThis.s?0:s=3500),a+b)";
  expect((await new Remote(server.url, await server.join("ada")).check(solution(slow))).verdict).toBe("pass");
});

test("the golfer's mistakes and the server's faults are told apart", async () => {
  const server = await startServer(makeContest({ "challenges/reverse/cases.json": "{" }));
  const remote = new Remote(server.url, await server.join("ada"));
  expect(() => new Remote("example")).toThrow(InputError);
  for (const ask of [
    () => remote.submit(solution("(a,b)=>a+b", { golfer: "bob" })),
    () => remote.check(solution("", { file: "a.unknown" })),
    () => remote.show("nothing"),
    () => remote.history("nobody"),
    () => new Remote(server.url, "").check(solution("")),
    () => new Remote(server.url, "ada.wrong").check(solution("")),
    () => new Remote(`${server.url}/elsewhere`).list(),
  ])
    await expect(ask()).rejects.toThrow(InputError);
  await expect(remote.check(solution("a=>a", { challenge: "reverse" }))).rejects.toThrow(HarnessError);
  await server.stop();
  await expect(remote.list()).rejects.toThrow(HarnessError);
});
