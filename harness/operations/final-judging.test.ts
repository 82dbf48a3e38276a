import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openContest, overview } from "../index.ts";
import { golf } from "../testing/command.ts";
import {
  challengeFiles,
  enter,
  makeContest,
  readJson,
  snapshot,
  tempFolder,
  writeFiles,
} from "../testing/contest.ts";
import { luckFiles, RIGHT, rankByLuck } from "../testing/luck.ts";
import { scaffoldedContest } from "../testing/scaffolded.ts";
import { entriesIn, rescore } from "../testing/scoring.ts";

const close = (root, finalCases) =>
  writeFiles(root, { "contest.json": { closes: new Date().toISOString(), finalCases } });
const phaseOf = async (root) => (await overview(openContest(root))).phase;

test("an answer that is wrong on one input in 2,000 ranks until the final cases, and so does its fallback", async () => {
  const root = makeContest(luckFiles({ random: 1000 }));
  const submit = async (source) => (await enter(root, "ada", "sum", "js", source)).verdict;
  await rankByLuck(submit);
  await rankByLuck(submit, { from: 2000, padding: ";;" });
  await submit(RIGHT);
  await enter(root, "bob", "sum", "js", "(a,b)=>a+b// in between the two");
  close(root, 0);
  expect(entriesIn(await rescore(root), "sum")).toEqual(["ada 18", "bob 31"]);
  expect(await phaseOf(root)).toBe("final");

  close(root, 20_000);
  expect(await phaseOf(root)).toBe("judging");
  await golf(root, ["site", "--out", "site"]);
  expect(readFileSync(join(root, "site/index.html"), "utf8")).toMatch(/^(?!.*Final results).*Judging 2/s);
  const before = snapshot(join(root, "solutions"));
  expect((await rescore(root, { check: true })).changed).toBe(true);
  expect(snapshot(join(root, "solutions"))).toEqual(before);
  expect(existsSync(join(root, "seed-secret.txt"))).toBe(false);

  const result = await rescore(root);
  expect(entriesIn(result, "sum")).toEqual(["bob 31", `ada ${RIGHT.length}`]);
  expect(await phaseOf(root)).toBe("final");
  expect(await rescore(root)).toMatchObject({ judged: 0, changed: false });

  // Anyone has these, and they are enough.
  const copy = tempFolder();
  for (const name of ["challenges", "solutions", "contest.json", "scoreboard.json", "seed-secret.txt"])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  expect(await rescore(copy, { rejudge: true })).toMatchObject({ changed: false, changes: [], faults: [] });
  expect(snapshot(join(copy, "solutions"))).toEqual(snapshot(join(root, "solutions")));
});

test("sending it again does not undo a final failure, and dropping finalCases does", async () => {
  const root = makeContest({ ...luckFiles({ random: 1 }), "seed-secret.txt": "fixed" });
  const source = "(a,b)=>a%100==37?0:a+b";
  await enter(root, "ada", "sum", "js", source, { seed: "one" });
  close(root, 2000);
  const { changes } = await rescore(root);
  expect(changes).toMatchObject([
    { from: "pass", to: "wrong", reason: expect.stringMatching(/^in final judging, .* on \[\d\d37,/) },
  ]);
  expect((await enter(root, "ada", "sum", "js", source, { seed: "one" })).verdict).toBe("wrong");
  expect(await phaseOf(root)).toBe("final");
  close(root, 0);
  expect(entriesIn(await rescore(root), "sum")).toEqual(["ada 22"]);
});

test("totalMs grows with the number of cases", async () => {
  const root = makeContest(luckFiles({ random: 5, limits: { totalMs: 1000 } }));
  const busy = "(a,b)=>{for(t=Date.now();Date.now()-t<5;);return a+b}";
  await enter(root, "ada", "sum", "js", busy);
  close(root, 400);
  expect(entriesIn(await rescore(root), "sum")).toEqual([`ada ${busy.length}`]);
  expect(await phaseOf(root)).toBe("final");
});

test("an entry stands if another of its functions passes everything", async () => {
  const root = makeContest({ ...luckFiles({ random: 1 }), "seed-secret.txt": "fixed" });
  await enter(root, "ada", "sum", "js", "g=(a,b)=>a+b\nf=(a,b)=>a%100==37?0:g(a,b)", { seed: "one" });
  const [{ file }] = readJson(root, "scoreboard.json").challenges.sum.entries;
  const { convention } = readJson(root, `${file}.json`);
  close(root, 2000);
  expect(entriesIn(await rescore(root), "sum")).toHaveLength(1);
  expect([convention.entry, readJson(root, `${file}.json`).convention.entry]).toEqual(["f", "g"]);
});

test("a small domain, and a challenge with no generator, end at once", async () => {
  const root = makeContest({
    ...challengeFiles("twice", ["int"], "int", [[[1], 2]]),
    "challenges/twice/reference.ts": "export default (a: number) => 2 * a;",
    "challenges/twice/generate.ts": "export const all = (r) => r.shuffle([[1], [2], [3]]);",
  });
  await enter(root, "ada", "twice", "js", "a=>a*2");
  await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  close(root, 10_000_000);
  expect((await rescore(root)).scoreboard.golfers).toMatchObject([{ points: 2000 }]);
  expect(await phaseOf(root)).toBe("final");
});

test("a contest has 20,000 unless it says otherwise, and a bad number is refused", async () => {
  const root = await scaffoldedContest();
  expect(openContest(root).finalCases).toBe(20_000);
  expect(openContest(makeContest()).finalCases).toBe(20_000);
  for (const bad of [-1, 0.5, "many", 10_000_001])
    expect(() => openContest(close(root, bad))).toThrow(/finalCases/);
});
