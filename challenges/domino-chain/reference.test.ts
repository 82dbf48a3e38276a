import { expect, test } from "vitest";
import { seededRandom } from "../../harness/challenge/random.ts";
import cases from "./cases.json";
import generate from "./generate.ts";
import formsLine from "./reference.ts";

function bruteForce(hand, end) {
  const canLay = (near, far, index) => (end ?? near) === near && bruteForce(hand.toSpliced(index, 1), far);
  return hand.length === 0 || hand.some(([a, b], index) => canLay(a, b, index) || canLay(b, a, index));
}

test.each(cases)("the reference and brute force give $expected for $input", ({ input, expected }) => {
  expect(formsLine(...input)).toBe(expected);
  expect(bruteForce(...input)).toBe(expected);
});

test("the reference agrees with brute force on random hands", () => {
  const random = seededRandom("reference");
  for (let index = 0; index < 3000; index++) {
    const [hand] = generate(random, index / 2999);
    expect(formsLine(hand), JSON.stringify(hand)).toBe(bruteForce(hand));
  }
});
