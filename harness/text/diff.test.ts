import fc from "fast-check";
import { expect, test } from "vitest";
import { diffLines } from "./diff.ts";

const seq = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

test("each side of a diff is the whole of its text", () => {
  const lines = fc.array(fc.nat(30), { maxLength: 300, size: "max" });
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const stretches = diffLines(before, after);
      const side = (name) => stretches.flatMap((each) => ("same" in each ? each.same : each[name]));
      expect([side("before"), side("after")]).toEqual([before, after]);
    }),
  );
});

test("equal lines stay equal, however much else differs", () => {
  const surplus = { before: [], after: seq(500, 26) };
  expect(diffLines(seq(25), seq(500))).toEqual([{ same: seq(25) }, surplus]);
  expect(diffLines(seq(25), seq(500, 2))).toEqual([
    { before: [1], after: [] },
    { same: seq(25, 2) },
    surplus,
  ]);
  const everyOther = seq(1000).map((line) => (line % 2 ? line : -line));
  expect(diffLines(seq(1000), everyOther).filter((each) => "same" in each)).toHaveLength(500);
});
