import { expect, test } from "vitest";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
const GRIDS = ["[[1,2,3],[4,5,6]]", "[[1,2]]", "[[1],[2]]", "[[7]]"].map((text) => JSON.parse(text));
const CASES = GRIDS.map((rows) => [[rows], transposed(rows)]);

test.for([
  ["r", "t"],
  ["r", "\\(l)do.call(Map,c(c,l))"],
  ["julia", "permutedims"],
  ["octave", "@(m)m'"],
  ["octave", "@(c)cell2mat(c')'"],
])("a list of rows in %s: %s transposes it", async ([lang, source], { skip }) => {
  skip(await lacksLanguage(lang));
  const root = makeContest(challengeFiles("c", ["int[][]"], "int[][]", CASES, { io: "strict" }));
  const report = await judge(root, "c", "txt", source, { lang, kind: "function" });
  expect(report.failure).toBeUndefined();
});
