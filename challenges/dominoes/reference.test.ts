import { expect, test } from "vitest";
import cases from "./cases.json";
import * as reference from "./reference.ts";

const values = [0, 1, 2, 3, 4, 5, 6];
const table = values
  .flatMap((a) => values.slice(a).map((b) => [a, b]))
  .sort((d, e) => d[0] + d[1] - e[0] - e[1] || d[0] - e[0]);
const extend = (hands) =>
  hands.flatMap((hand) => table.filter((d) => !hand.includes(d)).map((d) => [...hand, d]));
const pairs = extend(extend([[]]));

function formsLine(hand, end) {
  const canLay = (near, far, index) => (end ?? near) === near && formsLine(hand.toSpliced(index, 1), far);
  return hand.length === 0 || hand.some(([a, b], index) => canLay(a, b, index) || canLay(b, a, index));
}

test.each(cases)("$call is $expected", ({ call, expected }) => {
  expect(new Function(...Object.keys(reference), `return ${call}`)(...Object.values(reference))).toBe(
    expected,
  );
});

test("a domino is the same either way round", () => {
  for (const [a, b] of table) {
    expect([reference.cons_domino(a, b), reference.cons_domino(b, a)]).toEqual([
      [a, b],
      [a, b],
    ]);
  }
});

test("the table is ordered by points, then by smaller value", () => {
  const points = Array.from({ length: 13 }, (_, n) => n);
  expect(table.slice(0, -1).map(reference.suiv_domino)).toEqual(table.slice(1));
  expect(points.map(reference.prem_domino)).toEqual(points.map((n) => table.find(([a, b]) => a + b === n)));
  expect(points.map(reference.compte_domino)).toEqual([1, 1, 2, 2, 3, 3, 4, 3, 3, 2, 2, 1, 1]);
});

test.each([
  ["chainable2", 294, 756, pairs, reference.chainable2],
  ["chainable3", 4746, 19_656, extend(pairs), reference.chainable3],
])("%s holds for %i of %i hands, as brute force finds", (_, chains, total, hands, chainable) => {
  const answers = hands.map((hand) => chainable(...hand));
  expect(answers).toEqual(hands.map((hand) => formsLine(hand)));
  expect([answers.filter(Boolean).length, answers.length]).toEqual([chains, total]);
});
