import { expect, test } from "vitest";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

const double = (io) => challengeFiles("c", ["int"], "int", [[[2], 4]], { io });
const CHALLENGES = {
  standard: double("standard"),
  strict: double("strict"),
  quine: challengeFiles("c", [], "string", [], { kind: "quine" }),
};

test.for([
  ["r", "standard", "2*scan()", "pass"],
  ["r", "strict", "2*scan()", "wrong"],
  ["r", "strict", "cat(2*scan())", "pass"],
  ["r", "quine", "1", "wrong"],
  ["octave", "standard", "2*input('')", "pass"],
  ["octave", "strict", "2*input('')", "wrong"],
  ["octave", "strict", "disp(2*input(''))", "pass"],
  ["octave", "quine", "1", "wrong"],
])("default printing in %s: under %s, %s gets %s", async ([lang, name, source, verdict], { skip }) => {
  skip(await lacksLanguage(lang));
  const options = { lang, kind: "program", input: name === "quine" ? undefined : "stdin-lines" };
  const report = await judge(makeContest(CHALLENGES[name]), "c", "txt", source, options);
  expect(report.verdict).toBe(verdict);
});
