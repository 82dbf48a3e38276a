import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FUTURE, night } from "../../testing/admin.ts";
import { writeFiles } from "../../testing/contest.ts";
import { eventually } from "../../testing/server.ts";
import { lacksLanguage } from "../../testing/tools.ts";

test("a freeze stops the public board, past the close too, until it is lifted", async () => {
  const { root, server, admin, ada } = await night();
  const bob = await server.join("bob");
  await server.submit(ada, "add", "js", "(a,b)=>a+b+0");
  await admin("freeze", { frozen: true });
  await server.submit(bob, "add", "js", "(a,b)=>a+b");
  expect((await server.submit(ada, "add", "js", "(a,b)=>+a+b")).json.rank).toBe(1);
  await admin("close", { at: "now" });
  const entries = async () => (await server.scoreboard()).challenges.add.entries;
  expect((await entries()).map(({ bytes, file }) => [bytes, file])).toEqual([[12, undefined]]);
  expect((await server.request("/api/golfers/bob/history")).status).toBe(404);
  expect((await server.request("/")).text).not.toContain("bob");
  expect(existsSync(join(root, "seed-secret.txt"))).toBe(false);
  expect((await admin("scoreboard")).json.golfers[0].golfer).toBe("bob");
  await admin("freeze", { frozen: false });
  expect((await entries()).map(({ bytes, file }) => [bytes, typeof file])).toEqual([
    [10, "string"],
    [11, "string"],
  ]);
});

test.skipIf(await lacksLanguage("python"))(
  "the phase is judging until what came in time has its verdict",
  async () => {
    const { server, admin, ada } = await night({ "contest.json": { closes: FUTURE, finalCases: 0 } });
    const status = async () => (await server.request("/api/status")).json;
    expect(await status()).toMatchObject({ phase: "open", waiting: 0 });
    await server.send(ada, "add", "py", "import time;time.sleep(1.5);f=lambda a,b:a+b");
    await admin("close", { at: "now" });
    expect(await status()).toMatchObject({ phase: "judging", waiting: 1 });
    expect((await admin("server")).json).toMatchObject({
      queue: [{ golfer: "ada", state: "judging" }],
      workers: [{ busy: 1 }],
    });
    await eventually(async () => (await status()).phase === "final");
    expect((await server.scoreboard()).golfers).toHaveLength(1);
    expect((await admin("close", { extendMinutes: 5 })).json.notices).toEqual([
      expect.stringContaining("sources were public"),
    ]);
    expect((await status()).phase).toBe("open");
  },
);

test("after a typo in either settings file the last good version serves on, and the organiser is told", async () => {
  const { root, server, admin, ada } = await night();
  writeFiles(root, { "contest.json": `{ "close": "${FUTURE}" }`, "challenges/add/challenge.json": "{ oops" });
  expect((await server.check(ada, "add", "js", "(a,b)=>a+b")).json.verdict).toBe("pass");
  expect((await server.submit(ada, "add", "js", "(a,b)=>a+b")).json.rank).toBe(1);
  expect((await server.request("/challenges/add/")).text).toContain("Examples");
  const { problems } = (await admin("overview")).json;
  expect(problems).toEqual([
    expect.stringMatching(/^contest.json:1/),
    expect.stringMatching(/^challenges\/add\/challenge.json:1/),
  ]);
  expect((await admin("freeze", { frozen: true })).status).toBe(400);
  expect(server.output.stderr).toContain("challenges/add/challenge.json:1");
});
