import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../model/limits.ts";
import { sharedCaseMs, shareOf } from "./variant-tasks.ts";

const CASES = Array.from({ length: 1000 }, (_, at) => at);
const shares = (count, kind, cases = CASES) =>
  Array.from({ length: count }, (_, index) => shareOf(cases, { index, count, kind }));

test("a few variants each meet every case, and any number meet a single one", () => {
  expect(shares(8, "program")).toEqual(Array(8).fill(CASES));
  expect(shares(300, "program", [1])).toEqual(Array(300).fill([1]));
});

test.for([9, 300, 2000])(
  "%i variants share every case between them, in a bounded number of runs",
  (count) => {
    const runs = shares(count, "program").flat();
    expect(new Set(runs).size).toBe(CASES.length);
    expect(runs.length).toBeLessThanOrEqual(10_000);
  },
);

test("variants that must fail share the time for all cases", () => {
  expect([1, 12, 300, 2000].map((count) => sharedCaseMs(DEFAULT_LIMITS, count))).toEqual([
    5000, 5000, 200, 100,
  ]);
});
