import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { challengeFiles, enter, makeContest, readJson, snapshot, sumFiles } from "../testing/contest.ts";

test("a pass is stored with its record, and ranked", async () => {
  const root = makeContest(sumFiles());
  await enter(root, "ada", "sum", "js", "a=>b=>a+b");
  const report = await enter(root, "bo", "sum", "js", "(a,b)=>a+b\n");
  expect(report).toMatchObject({
    verdict: "pass",
    bytes: 10,
    par: 10,
    rank: 2,
    points: 900,
    cases: { passed: 203, total: 203 },
  });
  expect(readFileSync(join(root, report.file), "utf8")).toBe("(a,b)=>a+b");
  expect(readJson(root, `${report.file}.json`)).toMatchObject({
    version: 3,
    id: report.id,
    verdict: "pass",
    toolchain: process.versions.node,
  });
  expect(readJson(root, "scoreboard.json").golfers).toEqual([
    { rank: 1, golfer: "ada", points: 1000 },
    { rank: 2, golfer: "bo", points: 900 },
  ]);
});

test("the same thing twice keeps its time, and Ada after ada is one golfer", async () => {
  const root = makeContest();
  const first = await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  expect(await enter(root, "Ada", "add", "js", "(a,b)=>a+b")).toMatchObject({
    golfer: "ada",
    repeated: true,
    submitted: first.submitted,
  });
  await enter(root, "ADA", "reverse", "js", "s=>[...s].reverse()");
  expect(readdirSync(join(root, "solutions/reverse"))).toEqual(["ada"]);
  expect(readJson(root, "scoreboard.json").golfers).toEqual([{ rank: 1, golfer: "ada", points: 2000 }]);
});

test.for(["../x", "__proto__", "con", "<b>", "", "a b", "a".repeat(40)])(
  "a golfer named %j is refused with the rule",
  async (name) => {
    const root = makeContest();
    const before = snapshot(root);
    await expect(enter(root, name, "add", "js", "(a,b)=>a+b")).rejects.toThrow("A name is 1 to 39");
    expect(snapshot(root)).toEqual(before);
  },
);

test("a golfer named constructor is harmless", async () => {
  expect(await enter(makeContest(), "constructor", "add", "js", "(a,b)=>a+b")).toMatchObject({
    rank: 1,
    points: 1000,
  });
});

test("bytes that are not text are counted, run and stored as they are", async () => {
  const root = makeContest(challengeFiles("code", [], "int", [[[], 234]]));
  const source = Buffer.from("_=>'\xe9'.charCodeAt()+'\0'.length", "latin1");
  const report = await enter(root, "ada", "code", "js", source);
  expect(report).toMatchObject({ verdict: "pass", bytes: source.length, chars: null });
  expect(readFileSync(join(root, report.file))).toEqual(source);
});

test("a failure stores nothing, and the standing seed must pass too", async () => {
  const root = makeContest({ ...sumFiles({ random: 1, seed: "standing" }) });
  const { failure } = await enter(root, "ada", "sum", "js", "(a,b)=>a<3?a+b:0", { seed: "standing" });
  const report = await enter(root, "ada", "sum", "js", `(a,b)=>a-${failure.input[0]}?a+b:0`, {
    seed: "another",
  });
  expect(report).toMatchObject({ verdict: "wrong", seed: "standing" });
  expect(readdirSync(root)).not.toContain("solutions");
});

test("another challenge's cases and code are not loaded", async () => {
  const root = makeContest({
    ...sumFiles(),
    "challenges/sum/cases.json": "[",
    "challenges/sum/reference.ts": "(",
    "reference/sum/par.js": "12345",
  });
  expect((await enter(root, "ada", "add", "js", "(a,b)=>a+b")).rank).toBe(1);
  expect(readJson(root, "scoreboard.json").challenges.sum.par).toBe(5);
});
