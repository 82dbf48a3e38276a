import { expect, test } from "vitest";
import { golf, withoutSandbox } from "../testing/command.ts";
import { enter, makeContest, writeFiles } from "../testing/contest.ts";
import { eventually, startServer, startService } from "../testing/server.ts";
import { SANDBOX } from "../testing/tools.ts";

test("it listens on loopback, and keeps its join code across restarts", async () => {
  const root = makeContest();
  const start = () => startService(root, ["serve", "--port", "0"], /Join code: \S+\n/);
  const first = await start();
  expect(first.output.stdout).toContain("http://127.0.0.1:");
  expect(await first.stop("SIGINT")).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect((await start()).announced).toBe(first.announced);
});

test("it refuses to start without the sandbox, or on a bad option", async () => {
  const root = makeContest();
  const bare = await golf(root, ["serve", "--port", "0"], { env: withoutSandbox() });
  expect(bare).toMatchObject({ status: 3, stdout: "", stderr: expect.stringContaining("--sandbox off") });
  const { port } = new URL((await startServer(root)).url);
  for (const option of [
    ["--port", port],
    ["--port", "http"],
    ["--slots", "1"],
    ["--queue", "nowhere"],
  ]) {
    const refused = await golf(root, ["serve", ...SANDBOX, ...option]);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining(option[0]) });
  }
});

test("it rejudges stale records", async () => {
  const root = makeContest();
  await enter(root, "ada", "add", "js", "(a,b)=>a+b|0");
  await enter(root, "ada", "add", "js", "(a,b)=>a+b+0+0");
  writeFiles(root, { "challenges/add/hidden.json": [{ input: [2 ** 31 - 1, 1], expected: 2 ** 31 }] });
  const server = await startServer(root);
  await eventually(async () => (await server.scoreboard()).challenges.add.entries[0].bytes === 14);
  await eventually(() => server.output.stderr.includes("pass -> wrong"));
});
