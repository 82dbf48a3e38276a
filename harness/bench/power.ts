// `npm run bench -- power`: how often the test of randomness rejects each solution, by simulation.

import { seededRandom } from "../challenge/random.ts";
import { EFFORTS } from "../judge/sampling/effort.ts";
import { grouped } from "../text/phrases.ts";
import * as rollers from "./rollers.ts";

const TRIALS = 1000;
const FAIR = {};
const UNFAIR = { isFair: false };

const ROWS: [string, rollers.Roller, rollers.Simulation][] = [
  ["a fair die", rollers.die(6), FAIR],
  ["a fair shuffle of five", rollers.die(120), FAIR],
  ["a constant", rollers.constant(6), FAIR],
  ["a die with no 6", rollers.withoutLast(6), FAIR],
  ["a counter", rollers.counter(6), FAIR],
  ["a clock", rollers.clock(6), FAIR],
  ["a seed for each second", rollers.seededEachSecond(6, 500), FAIR],
  ["a die that repeats itself one time in ten", rollers.sticky(6, 0.1), FAIR],
  ["a random comparator, three items", rollers.sortedAtRandom(3), FAIR],
  ["a swap with any position, three items", rollers.swappedWithAny(3), FAIR],
  ["a swap with any position, four items", rollers.swappedWithAny(4), FAIR],
  ["a coin at 55%", rollers.loaded(2, 0.55), FAIR],
  ["a coin at 52%", rollers.loaded(2, 0.52), FAIR],
  ["a coin at 52%, in final judging", rollers.loaded(2, 0.52), { effort: EFFORTS.final }],
  ["a die whose 6 has 1 in 300", rollers.loaded(6, 1 / 300), UNFAIR],
  ["a constant", rollers.constant(6), UNFAIR],
  ["a die with no 6", rollers.withoutLast(6), UNFAIR],
  ["a counter", rollers.counter(6), UNFAIR],
];

export function powerTable() {
  const rows = ROWS.map(([name, roller, simulation]) => {
    const random = seededRandom(name);
    const trials = Array.from({ length: TRIALS }, () => rollers.simulate(roller, random, simulation));
    const runs = trials.map((trial) => trial.runs).sort((a, b) => a - b);
    const rejected = trials.filter(({ flaw }) => flaw).length;
    const fair = simulation.isFair === false ? "no" : "yes";
    return { cells: [name, fair, grouped(rejected), grouped(runs[TRIALS / 2] as number)] };
  });
  return { columns: ["solution", "fair", `rejected in ${grouped(TRIALS)}>`, "median runs>"], rows };
}
