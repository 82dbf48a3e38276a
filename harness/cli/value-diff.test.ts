import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { lineDiff, markedPair } from "./value-diff.ts";

const seq = (count) => Array.from({ length: count }, (_, index) => index + 1).join("\n");
const diffOf = (expected, actual) => lineDiff(expected, actual).map(stripVTControlCharacters);

test("a diff starts at the first difference", () => {
  expect(diffOf(seq(25), seq(500)).slice(0, 4)).toEqual(["  …", "  24", "  25", "+ 26"]);
  expect(diffOf(seq(500), seq(25)).slice(0, 4)).toEqual(["  …", "  24", "  25", "- 26"]);
  const [long, shown] = ["x".repeat(300), `…${"x".repeat(40)}`];
  expect(diffOf(`${long}a\n`, `${long}b\n`).slice(0, 2)).toEqual([`- ${shown}a`, `+ ${shown}b`]);
});

test("combining marks and private-use characters are spelled out where they differ", () => {
  expect(diffOf("\u00e9\n\ue000", "e\u0301\n")).toEqual(["- \u00e9", "- \\u{E000}", "+ e\\u{301}", "+ "]);
  expect(markedPair("\u00e9", "e\u0301").map(stripVTControlCharacters)).toEqual(["\u00e9", "e\\u{301}"]);
});
