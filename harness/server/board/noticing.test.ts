import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { enter, makeContest, readJson, writeFiles } from "../../testing/contest.ts";
import { eventually, startServer } from "../../testing/server.ts";

test("the command and the server write at once, and each change is an event", async () => {
  const root = makeContest();
  const server = await startServer(root);
  const events = (await fetch(`${server.url}/api/events`)).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  const nextRevision = async () =>
    Number(/event: board\ndata: (\d+)/.exec((await events.read()).value)?.[1] ?? (await nextRevision()));
  const first = await nextRevision();
  await enter(root, "cli0", "add", "js", "(a,b)=>a+b");
  expect((await server.scoreboard()).golfers).toHaveLength(1);
  expect(await nextRevision()).toBeGreaterThan(first);

  const both = async (n) =>
    Promise.all([
      enter(root, `cli${n}`, "add", "js", "(a,b)=>a+b"),
      server.submit(await server.join(`web${n}`), "add", "js", "(a,b)=>b+a"),
    ]);
  await Promise.all([1, 2, 3].map(both));
  expect(readJson(root, "scoreboard.json").golfers).toHaveLength(7);

  const { file } = await enter(root, "quiet", "add", "js", "(a,b)=>a+b", { score: false });
  await eventually(async () => (await server.scoreboard()).golfers.length === 8);
  const disqualified = { reason: "loophole", at: "2026-01-01T00:00:00Z" };
  const record = { ...readJson(root, `${file}.json`), disqualified };
  rmSync(join(root, `${file}.json`));
  writeFiles(root, { [`${file}.json`]: record });
  await eventually(async () => (await server.scoreboard()).challenges.add.unranked.length === 1);
  expect((await server.stop()).status).toBe(0);
});

test("edits take effect, and a broken file reveals nothing and stops nothing", async () => {
  const root = makeContest({ "contest.json": { title: "Spring", closes: "2999-01-01T00:00:00Z" } });
  const server = await startServer(root);
  const token = await server.join("ada");
  expect((await server.submit(token, "add", "js", "(a,b)=>a+b")).json.verdict).toBe("pass");
  writeFiles(root, {
    "challenges/add/cases.json": [{ input: [777, 1], expected: 778 }],
    "challenges/add/spec.md": "Eagle",
  });
  // The entry passes the new case, so it does not matter when it is judged again.
  expect((await server.check(token, "add", "js", "(a,b)=>a-777&&a+b")).json.verdict).toBe("wrong");
  await eventually(async () => (await server.request("/challenges/add/")).text.includes("Eagle"));

  writeFiles(root, { "contest.json": "{", "challenges/add/challenge.json": "{" });
  await eventually(() => server.output.stderr.includes("challenges/add/challenge.json"));
  expect((await server.request("/")).text).toContain("Spring");
  expect((await server.scoreboard()).challenges.add.entries).toEqual([
    expect.not.objectContaining({ file: expect.anything() }),
  ]);
  writeFiles(root, { "contest.json": { title: "Autumn" } });
  expect((await server.request("/")).text).toContain("Autumn");
  expect(() => readJson(root, "seed-secret.txt")).toThrow("ENOENT");
});
