import fc from "fast-check";
import { expect, test } from "vitest";
import check from "./check.ts";

function isConnected(mold) {
  const reached = new Set(mold.slice(0, 1));
  for (const [x, y] of reached) {
    for (const cell of mold) if (Math.hypot(cell[0] - x, cell[1] - y) < 2) reached.add(cell);
  }
  return reached.size === mold.length;
}

const countEaten = (food, mold) => mold.filter((cell) => food.map(String).includes(String(cell))).length;

/** The spec, word for word. */
function naiveVerdict(food, n, mold) {
  if (countEaten(food, mold) !== n) return "rule 1";
  if (!isConnected(mold)) return "rule 2";
  const smallerMolds = mold.map((_, index) => mold.toSpliced(index, 1));
  return smallerMolds.some((rest) => countEaten(food, rest) === n && isConnected(rest)) ? "rule 3" : "right";
}

const coordinate = fc.integer({ min: -2, max: 2 });
const grid = fc.uniqueArray(
  fc.record({
    cell: fc.tuple(coordinate, coordinate),
    kind: fc.constantFrom("food", "mold", "both", "both", "both"),
  }),
  { selector: ({ cell }) => String(cell), maxLength: 20, size: "max" },
);

test("the checker names the same rule as a naive reading of the spec", () => {
  const verdicts = { right: 0, "rule 1": 0, "rule 2": 0, "rule 3": 0 };
  fc.assert(
    fc.property(grid, fc.constantFrom(0, 0, 0, 0, 1), (cells, miscount) => {
      const food = cells.filter(({ kind }) => kind !== "mold").map(({ cell }) => cell);
      const mold = cells.filter(({ kind }) => kind !== "food").map(({ cell }) => cell);
      const n = countEaten(food, mold) + miscount;
      const verdict = naiveVerdict(food, n, mold);
      verdicts[verdict]++;
      expect(check({ input: [food, n], output: mold })?.split(":")[0] ?? "right").toBe(verdict);
    }),
    { seed: 48669, numRuns: 3000 },
  );
  expect(Math.min(...Object.values(verdicts))).toBeGreaterThan(100);
});
