// Right and wrong random solutions, as functions from a seeded generator to the index of an outcome, and a stand-in for the
// judge that samples one with no limit on time.

import type { Random } from "../challenge/hooks.ts";
import { EFFORTS, type Effort, RISK } from "../judge/sampling/effort.ts";
import { type Flaw, Sample } from "../judge/sampling/sample.ts";

export interface Roller {
  /** How many outcomes there are, all listed once. */
  outcomes: number;
  /** Starts a process, and gives its runs. */
  start(random: Random): () => number;
}

const independent = (outcomes: number, roll: (random: Random) => number): Roller => ({
  outcomes,
  start: (random) => () => roll(random),
});

const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

/** The place of an order among all orders. */
const rankOf = (order: number[]) =>
  order.reduce(
    (rank, item, at) => rank * (order.length - at) + order.slice(at).filter((other) => other < item).length,
    0,
  );

const shuffler = (count: number, shuffle: (items: number[], random: Random) => number[]) =>
  independent(factorial(count), (random) => rankOf(shuffle([...Array(count).keys()], random)));

export const die = (sides: number) => independent(sides, (random) => random.int(0, sides - 1));
export const constant = (sides: number) => independent(sides, () => 0);
export const withoutLast = (sides: number) => independent(sides, (random) => random.int(0, sides - 2));
/** Its last side has this chance. */
export const loaded = (sides: number, chance: number) =>
  independent(sides, (random) => (random.bool(chance) ? sides - 1 : random.int(0, sides - 2)));
export const sortedAtRandom = (count: number) =>
  shuffler(count, (items, random) => items.sort(() => random.float() - 0.5));

export const swappedWithAny = (count: number) =>
  shuffler(count, (items, random) => {
    for (const at of items.keys()) {
      const other = random.int(0, count - 1);
      [items[at], items[other]] = [items[other] as number, items[at] as number];
    }
    return items;
  });

/** Each result follows from the one before, and from how many there have been. */
const stepping = (
  outcomes: number,
  next: (last: number, random: Random, runs: number) => number,
): Roller => ({
  outcomes,
  start(random) {
    let [last, runs] = [random.int(0, outcomes - 1), random.int(0, 999)];
    return () => (last = next(last, random, runs++));
  },
});

export const counter = (sides: number) => stepping(sides, (last) => (last + 1) % sides);
/** A clock that ticks once or twice between runs. */
export const clock = (sides: number) => stepping(sides, (last, random) => (last + random.int(1, 2)) % sides);
export const seededEachSecond = (sides: number, runsInSecond: number) =>
  stepping(sides, (last, random, runs) => (runs % runsInSecond ? last : random.int(0, sides - 1)));
export const sticky = (sides: number, chance: number) =>
  stepping(sides, (last, random) => (random.bool(chance) ? last : random.int(0, sides - 1)));

export interface Simulation {
  isFair?: boolean;
  isListed?: boolean;
  effort?: Effort;
  risk?: number;
}

export function simulate(
  { outcomes, start }: Roller,
  random: Random,
  { isFair = true, isListed = true, effort = EFFORTS.usual, risk = RISK }: Simulation = {},
): { flaw: Flaw | undefined; runs: number } {
  const sample = new Sample({ chances: isListed ? Array(outcomes).fill(1 / outcomes) : null, isFair, risk });
  const roll = start(random);
  for (const bias of effort.biases)
    while (sample.isInDoubt || !sample.rulesOut(bias)) {
      for (let left = sample.nextRuns; left > 0; left--) sample.add(roll());
      const { flaw, runs } = sample;
      if (flaw) return { flaw, runs };
    }
  return { flaw: undefined, runs: sample.runs };
}
