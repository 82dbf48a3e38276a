import { expect, test } from "vitest";
import { seededRandom } from "../../harness/challenge/random.ts";
import cases from "./cases.json";
import generate from "./generate.ts";
import smallestArea from "./reference.ts";

/** A size fits when no `a` is a whole number of copies away from a `b`. */
function bruteForce(floor) {
  const tiles = floor.split("\n").flatMap((row, y) => [...row].map((tile, x) => ({ tile, x, y })));
  const [as, bs] = ["a", "b"].map((kind) => tiles.filter(({ tile }) => tile === kind));
  let least = Infinity;
  for (let width = 1; width <= 13; width++) {
    for (let height = 1; height <= 13; height++) {
      const clash = as.some((a) => bs.some((b) => (a.x - b.x) % width === 0 && (a.y - b.y) % height === 0));
      if (!clash) least = Math.min(least, width * height);
    }
  }
  return least;
}

test.each(cases)("the reference and brute force give $expected for $input", ({ input, expected }) => {
  expect(smallestArea(...input)).toBe(expected);
  expect(bruteForce(...input)).toBe(expected);
});

test("the reference agrees with brute force on random floors", () => {
  const random = seededRandom("reference");
  for (let index = 0; index < 1000; index++) {
    const [floor] = generate(random, index / 999);
    expect(smallestArea(floor), floor).toBe(bruteForce(floor));
  }
});
