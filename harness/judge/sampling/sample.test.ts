import { expect, test } from "vitest";
import * as rollers from "../../bench/rollers.ts";
import { seededRandom } from "../../challenge/random.ts";
import { Bets } from "./bets.ts";
import { EFFORTS } from "./effort.ts";
import { Sample } from "./sample.ts";

function flawsOf(roller, simulation, trials = 4) {
  const random = seededRandom("sample");
  return [
    ...new Set(Array.from({ length: trials }, () => rollers.simulate(roller, random, simulation).flaw)),
  ];
}

const UNFAIR = { isFair: false };
const UNLISTED = { isListed: false };

test.for([
  ["a fair die", rollers.die(6), {}, undefined],
  ["a constant", rollers.constant(6), {}, "constant"],
  ["a constant among 40,320 outcomes", rollers.constant(40_320), {}, "constant"],
  ["a die with no 6", rollers.withoutLast(6), {}, "missing"],
  ["a die with no 100", rollers.withoutLast(100), {}, "missing"],
  ["a die with no 1,500", rollers.withoutLast(1500), {}, "missing"],
  ["a counter", rollers.counter(6), {}, "cycle"],
  ["a clock", rollers.clock(6), {}, "dependent"],
  ["a random comparator", rollers.sortedAtRandom(3), {}, "uneven"],
  ["a swap with any position", rollers.swappedWithAny(3), {}, "uneven"],
  ["without fair, a 6 with the least chance allowed", rollers.loaded(6, 1 / 300), UNFAIR, undefined],
  ["without fair, a random comparator", rollers.sortedAtRandom(4), UNFAIR, undefined],
  ["without fair, a die that often repeats itself", rollers.sticky(6, 0.5), UNFAIR, undefined],
  ["without fair, a constant", rollers.constant(6), UNFAIR, "constant"],
  ["without fair, a constant among 5,040 outcomes", rollers.constant(5040), UNFAIR, "constant"],
  ["without fair, a die with no 6", rollers.withoutLast(6), UNFAIR, "missing"],
  ["without fair, a counter", rollers.counter(100), UNFAIR, "cycle"],
  ["without fair, a seed for each second", rollers.seededEachSecond(6, 100), UNFAIR, "streaks"],
  ["unlisted results that vary", rollers.die(1e6), UNLISTED, undefined],
  ["an unlisted constant", rollers.constant(1e6), UNLISTED, "constant"],
  ["an unlisted counter", rollers.counter(50), UNLISTED, "cycle"],
])("%s", ([, roller, simulation, flaw]) => expect(flawsOf(roller, simulation)).toEqual([flaw]));

test("the gamblers gain nothing on average, over every sequence that a fair solution can give", () => {
  const chances = [0.5, 0.3, 0.2];
  const meanAfter = (results) => {
    if (results.length < 6)
      return chances.reduce((sum, chance, result) => sum + chance * meanAfter([...results, result]), 0);
    const bets = new Bets(chances);
    for (const result of results) bets.settle(result);
    return Math.exp(bets.evidence);
  };
  expect(meanAfter([])).toBeCloseTo(1, 10);
});

test("at a risk large enough to measure, right solutions are rejected less often than that", () => {
  const random = seededRandom("risk");
  const simulation = { risk: 0.2, effort: EFFORTS.quick };
  const trials = Array.from({ length: 500 }, () => rollers.simulate(rollers.die(3), random, simulation));
  expect(trials.filter(({ flaw }) => flaw).length).toBeLessThan(0.2 * trials.length);
});

test("an outcome is missing only once one with the least allowed chance would have come", () => {
  const sample = new Sample({ chances: [0.5, 0.5], isFair: false, risk: 1e-12 });
  while (!sample.flaw) sample.add(0);
  expect(2 * 0.99 ** sample.runs).toBeLessThan(1e-12);
  expect(sample.runs).toBeLessThan(3100);
});
