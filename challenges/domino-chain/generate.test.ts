import { expect, test } from "vitest";
import { seededRandom } from "../../harness/challenge/random.ts";
import cases from "./cases.json";
import generate from "./generate.ts";
import formsLine from "./reference.ts";

const random = seededRandom("generate");
const hands = Array.from({ length: 2000 }, (_, index) => generate(random, index / 1999)[0]);
const share = (holds) => hands.filter(holds).length / hands.length;

test("every hand, fixed or random, has 1 to 7 different dominoes", () => {
  for (const hand of [...hands, ...cases.map(({ input }) => input[0])]) {
    expect(hand.join(" ")).toMatch(/^[0-6],[0-6]( [0-6],[0-6]){0,6}$/);
    expect(new Set(hand.map((domino) => String(domino.toSorted()))).size).toBe(hand.length);
  }
  expect(new Set(hands.map((hand) => hand.length)).size).toBe(7);
});

test("about half the hands form a line", () => {
  expect(share(formsLine)).toBeCloseTo(0.5, 1);
});

test("some hands fail only because they are in two groups", () => {
  const oddValues = (hand) =>
    [0, 1, 2, 3, 4, 5, 6].filter((value) => hand.flat().filter((half) => half === value).length % 2 === 1);
  expect(share((hand) => oddValues(hand).length <= 2 && !formsLine(hand))).toBeGreaterThan(0.15);
});
