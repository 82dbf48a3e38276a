import { expect, test } from "vitest";
import { seededRandom } from "../../harness/challenge/random.ts";
import generate from "./generate.ts";

const random = seededRandom("generate");
const inputs = Array.from({ length: 1000 }, (_, index) => generate(random, index / 999));
const share = (holds) => inputs.filter(holds).length / inputs.length;

test("inputs are valid and no larger than the fixed ones", () => {
  for (const [food, n] of inputs) {
    expect(new Set(food.map(String)).size).toBe(food.length);
    expect(food.length).toBeLessThanOrEqual(18);
    expect(food.every(([x, y]) => x >= -10 && x <= 20 && y >= -5 && y <= 15)).toBe(true);
    expect(n >= 0 && n <= food.length).toBe(true);
  }
});

test("some food is walled in on all eight sides", () => {
  const hasWalledFood = ([food]) =>
    food.some(([x, y]) => food.filter(([a, b]) => Math.hypot(a - x, b - y) < 2).length === 9);
  expect(share(hasWalledFood)).toBeGreaterThan(0.05);
});

test("n is sometimes none of the food and sometimes all", () => {
  expect(share(([, n]) => n === 0)).toBeGreaterThan(0.03);
  expect(share(([food, n]) => n === food.length)).toBeGreaterThan(0.15);
  expect(share(([food, n]) => n > 1 && n < food.length)).toBeGreaterThan(0.35);
});
