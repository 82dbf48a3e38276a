import { expect, test } from "vitest";
import { seededRandom } from "../../harness/challenge/random.ts";
import cases from "./cases.json";
import generate from "./generate.ts";
import smallestArea from "./reference.ts";

const random = seededRandom("generate");
const floors = Array.from({ length: 2000 }, (_, index) => generate(random, index / 1999)[0]);
const share = (holds) => floors.filter(holds).length / floors.length;

function isOneShape(floor) {
  const grid = floor.split("\n").map((row) => [...row]);
  const lift = (x, y) => {
    if (!["a", "b"].includes(grid[y]?.[x])) return;
    grid[y][x] = " ";
    for (const step of [-1, 1]) {
      lift(x + step, y);
      lift(x, y + step);
    }
  };
  lift(floor.search(/[ab]/), 0);
  return grid.flat().every((tile) => tile === " ");
}

test("every floor, fixed or random, is valid and trimmed", () => {
  for (const floor of [...floors, ...cases.map(({ input }) => input[0])]) {
    expect(floor).toMatch(/^[ab ]*[ab](\n[ab ]*[ab])*$/);
    expect(floor).toMatch(/^[ab]/m);
    expect(isOneShape(floor), floor).toBe(true);
  }
});

test("floors come with holes, indents and ragged rows", () => {
  expect(share((floor) => /[ab] +[ab]/.test(floor))).toBeGreaterThan(0.15);
  expect(share((floor) => floor.startsWith(" "))).toBeGreaterThan(0.1);
  expect(share((floor) => new Set(floor.split("\n").map((row) => row.length)).size > 1)).toBeGreaterThan(
    0.25,
  );
});

test("patterns run from one tile to the whole floor", () => {
  const boxArea = (rows) => rows.length * Math.max(...rows.map((row) => row.length));
  const fillsFloor = (floor) => smallestArea(floor) === boxArea(floor.split("\n"));
  expect(share((floor) => smallestArea(floor) === 1)).toBeLessThan(0.25);
  expect(share((floor) => smallestArea(floor) >= 12 && fillsFloor(floor))).toBeGreaterThan(0.02);
  expect(new Set(floors.map(smallestArea)).size).toBeGreaterThan(18);
});
