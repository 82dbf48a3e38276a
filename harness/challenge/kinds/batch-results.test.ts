import { expect, test } from "vitest";
import { resultsIn } from "./batch-results.ts";

const cutUp = (printed, answers, rules = {}) =>
  resultsIn(
    { printed: Buffer.from(printed) },
    answers.map((expected) => ({ input: [], expected })),
    rules,
  ).map(([{ given }]) => Buffer.from(given.printed).toString());

test.for([
  ["a\nb\n\nc\n\n", ["a\nb", "c"], "\n\n", ["a\nb\n", "c\n\n"]],
  ["a \n \nc", ["a", "c"], "\n\n", ["a \n", "c"]],
  ["a\n\nb\n\nc", ["a\n\nb", "c"], "\n\n", ["a\n\nb\n", "c"]],
  ["1\n2\n\n3", [[1, 2], [3]], "\n\n", ["1\n2\n", "3"]],
  ["1 · 2", [1, 2], " · ", ["1\n", "2"]],
  ["a.*b", ["a", "b"], ".*", ["a\n", "b"]],
  ["a\nc\n", ["a", "c"], "\n\n", ["a\nc\n", ""]],
])("%j is cut for the answers %j at %j", ([printed, answers, separator, parts]) => {
  expect(cutUp(printed, answers, { separator })).toEqual(parts);
});

test("under strict, a line of spaces is not a blank line", () => {
  expect(cutUp("a\n \nc", ["a", "c"], { separator: "\n\n", io: "strict" })).toEqual(["a\n \nc", ""]);
});

test.for([
  ["a\nb\n", ["", "a", "", "", "b", ""], ["", "a\n", "", "", "b\n", ""]],
  ["\na\n\nb", ["", "a", "", "b"], ["\n", "a\n", "\n", "b"]],
  ["\nb", ["", "\nb"], ["", "\nb"]],
  ["\n\nb", ["", "\nb"], ["\n", "\nb"]],
  ["a\nb\n", ["a", ""], ["a\n", "b\n"]],
])("empty text prints a blank line or nothing: %j for %j", ([printed, answers, parts]) => {
  expect(cutUp(printed, answers)).toEqual(parts);
});
