import { expect, test } from "vitest";
import { failureFields } from "./failure-fields.ts";
import { placingSentences, summaryOf } from "./report-wording.ts";

const passed = {
  verdict: "pass",
  language: "c",
  bytes: 20,
  chars: 20,
  flagBytes: 0,
  par: 25,
  cases: { passed: 1004, total: 1004 },
};

test.for([
  [{}, "20 bytes of c, 5 under par; 1,004 cases"],
  [{ variants: 300 }, "20 bytes of c, 5 under par; 1,004 cases and 300 variants"],
  [{ par: 20, chars: null }, "20 bytes (not UTF-8) of c, level with par; 1,004 cases"],
  [{ par: null, chars: 19, flagBytes: 3 }, "20 bytes (3 for flags, 19 chars) of c; 1,004 cases"],
  [{ verdict: "wrong", cases: { passed: 0, total: 1 } }, "20 bytes of c; 1 case"],
  [
    { verdict: "wrong", cases: { passed: 1, total: 1018 } },
    "20 bytes of c; stopped at the first failure among 1,018 cases",
  ],
])("the summary of %j", ([changes, phrase]) => {
  const { size, rest } = summaryOf({ ...passed, ...changes });
  expect(`${size} ${rest}`).toBe(phrase);
});

test.for([
  [{ verdict: "wrong" }, "Not submitted."],
  [{ verdict: "wrong", kept: true }, "Rejected, but kept: it is judged again if the challenge changes."],
  [{ file: "a.c", repeated: true }, "Already stored as a.c."],
  [{ unranked: "late" }, "Stored. It takes no rank (late)."],
  [
    { golfer: "ada", rank: 2, languageRank: 1, points: 900, entryBytes: 18 },
    "Stored. ada has rank 2 overall and 1 in c with an earlier entry of 18 bytes, for 900 points.",
  ],
])("the placing of %j", ([changes, sentences]) => {
  expect(placingSentences({ ...passed, ...changes }).join(" ")).toBe(sentences);
});

test.for([
  [{ hidden: true }, ["problem"]],
  [{ input: [0], expected: 0, actual: false, stderr: "oh\n" }, ["problem", "input", "comparison", "stderr"]],
  [{ input: [], expected: "", stderr: " \n" }, ["problem", "expected"]],
  [{ expected: 1, actual: 2, manyAnswers: true }, ["problem", "actual", "could be"]],
])("the fields of the failure %j", ([failure, labels]) => {
  expect(failureFields({ message: "m", ...failure }).map(({ label, kind }) => label ?? kind)).toEqual(labels);
});
