import { expect, test } from "vitest";
import { seededRandom } from "../../harness/challenge/random.ts";
import cases from "./cases.json";
import check from "./check.ts";
import generate from "./generate.ts";
import growMold from "./reference.ts";

function expectRightMold(input) {
  expect(check({ input, output: growMold(...input) }), JSON.stringify(input)).toBeUndefined();
}

test("the reference solves the 73 fixed cases", () => {
  expect(new Set(cases.map(({ input }) => JSON.stringify(input))).size).toBe(73);
  for (const { input } of cases) expectRightMold(input);
});

test("the reference solves every input on a 3×3 grid", () => {
  const grid = Array.from({ length: 9 }, (_, index) => [index % 3, Math.floor(index / 3)]);
  for (let subset = 0; subset < 2 ** 9; subset++) {
    const food = grid.filter((_, index) => subset & (1 << index));
    for (let n = 0; n <= food.length; n++) expectRightMold([food, n]);
  }
});

test("the reference solves random inputs", () => {
  const random = seededRandom("reference");
  for (let index = 0; index < 2000; index++) expectRightMold(generate(random, index / 1999));
});
