import { expect, test } from "vitest";
import { seededRandom } from "../../harness/challenge/random.ts";
import { all } from "./generate.ts";
import * as reference from "./reference.ts";

const calls = [...all(seededRandom("generate"))];
const shapeOf = (call) => call.replace(/\b\d+/g, "#");
const withShape = (shape) => calls.filter((call) => shapeOf(call) === shape);
const CONS = "cons_domino(#, #)";

test("no call breaks a precondition", () => {
  const areDifferent = (...dominoes) => new Set(dominoes.map(String)).size === dominoes.length;
  const guarded = {
    ...reference,
    suiv_domino: (domino) => {
      expect(domino).not.toEqual([6, 6]);
      return reference.suiv_domino(domino);
    },
    chainable2: areDifferent,
    chainable3: areDifferent,
  };
  const results = new Function(...Object.keys(guarded), `return [${calls}]`)(...Object.values(guarded));
  expect(calls.filter((_, index) => results[index] !== true && typeof results[index] !== "number")).toEqual(
    [],
  );
});

test("every domino and every pair comes each way round", () => {
  expect(new Set(withShape(`val_inf(${CONS})`)).size).toBe(49);
  expect(new Set(withShape(`val_sup(suiv_domino(${CONS}))`)).size).toBe(48);
  expect(new Set(withShape(`chainable2(${CONS}, ${CONS})`)).size).toBe(49 * 49 - 21 * 4 - 7);
});

test("every ordered triple comes twice, the second time flipped", () => {
  const triples = withShape(`chainable3(${CONS}, ${CONS}, ${CONS})`);
  const [firsts, seconds] = [0, 1].map((parity) => triples.filter((_, index) => index % 2 === parity));
  const sorted = firsts.map((call) => call.replace(/(\d), (\d)/g, (_, a, b) => [a, b].sort()));
  expect(new Set(sorted).size).toBe(19_656);
  expect(seconds).toEqual(firsts.map((call) => call.replace(/(\d), (\d)/g, "$2, $1")));
});

test("calls have few shapes, since a compiled driver needs code for each", () => {
  expect(new Set(calls.map(shapeOf)).size).toBeLessThan(30);
});
