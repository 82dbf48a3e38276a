import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../../testing/command.ts";
import { challengeFiles, enter, makeContest, snapshot, writeFiles } from "../../testing/contest.ts";
import { entriesIn, rescore } from "../../testing/scoring.ts";
import { openContest } from "../contest.ts";
import { REJECTED_LIMITS, readRejected, rejectedFile, writeRejected } from "./rejected.ts";

const doubling = (seven) => ({
  ...challengeFiles("double", ["int"], "int", [
    [[2], 4],
    [[5], 10],
  ]),
  "challenges/double/hidden.json": [{ input: [7], expected: seven }],
});

test("a submission that a bad case rejected ranks at its first time once the case is mended", async () => {
  const root = makeContest(doubling(15));
  const before = new Date().toISOString();
  expect(await enter(root, "ada", "double", "py", "lambda n:n*2")).toMatchObject({
    verdict: "wrong",
    kept: true,
  });
  const after = new Date().toISOString();
  await enter(root, "ada", "double", "py", "lambda n:n*2");
  await enter(root, "ada", "double", "py", "lambda n:n*2", { output: "stdout" });
  await enter(root, "bob", "double", "js", "n=>n*n");
  expect(existsSync(join(root, "solutions"))).toBe(false);
  expect((await rescore(root)).judged).toBe(0);

  writeFiles(root, {
    ...doubling(14),
    "contest.json": { closes: new Date().toISOString(), finalCases: 100 },
  });
  expect((await golf(root, ["board"])).stderr).toBe("2 verdicts out of date. Run golf score.\n");
  const untouched = snapshot(root);
  expect(entriesIn(await rescore(root, { check: true }), "double")).toEqual(["ada 12"]);
  expect(snapshot(root)).toEqual(untouched);

  const report = await rescore(root);
  const [{ file, submitted }] = report.scoreboard.challenges.double.entries;
  expect([entriesIn(report, "double"), before <= submitted && submitted <= after]).toEqual([
    ["ada 12"],
    true,
  ]);
  expect(report.changes).toEqual([{ file, from: "wrong", to: "pass" }]);
  expect(readRejected(openContest(root), "double").rejected.map(({ golfer }) => golfer)).toEqual(["bob"]);
  expect((await rescore(root)).judged).toBe(0);
});

test("sending it again after the mend keeps the first time, and a module keeps its sources", async () => {
  const root = makeContest(doubling(15));
  const source = "export default (n: number) => n * 2";
  await enter(root, "ada", "double", "ts", source);
  const after = new Date().toISOString();
  writeFiles(root, doubling(14));
  const { submitted, file, rank } = await enter(root, "ada", "double", "ts", source);
  expect([rank, submitted <= after]).toEqual([1, true]);
  expect(readFileSync(join(root, `${file}.sources/solution.ts`), "utf8")).toBe(source);
});

test("past the bound, what did not compile goes first, then the longest, and never the newest", async () => {
  const root = makeContest();
  const contest = openContest(root);
  const sources = () =>
    readRejected(contest, "add").rejected.map(({ solution }) => solution.source.toString());
  await enter(root, "ada", "add", "js", "(a,b)=>0");
  const [model] = readRejected(contest, "add").rejected;
  for (let index = 0; index < REJECTED_LIMITS.count - 3; index++)
    writeRejected(root, { ...model, file: rejectedFile(model, `copy${index}`) });
  for (const source of ["(", "(a,b)=>0+0"]) await enter(root, "ada", "add", "js", source);
  expect(sources()).toHaveLength(REJECTED_LIMITS.count);
  const rest = () =>
    sources()
      .filter((source) => source !== "(a,b)=>0")
      .sort();
  await enter(root, "ada", "add", "js", "(a,b)=>0+0+0");
  expect(rest()).toEqual(["(a,b)=>0+0", "(a,b)=>0+0+0"]);
  await enter(root, "ada", "add", "js", "(a,b)=>0+0+0+0");
  expect(rest()).toEqual(["(a,b)=>0+0", "(a,b)=>0+0+0+0"]);
});

test("a damaged rejected file is named, and left alone", async () => {
  const root = makeContest({ ".golf/rejected/add/ada/0.json": "{" });
  expect((await rescore(root)).notices).toEqual([expect.stringContaining(".golf/rejected/add/ada/0.json:1")]);
  expect(existsSync(join(root, ".golf/rejected/add/ada/0.json"))).toBe(true);
});
