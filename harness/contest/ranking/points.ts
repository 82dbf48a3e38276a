// Points are a share of 1,000. A share needs amounts above zero, and a score may be any number.
import { figureOf, type Measure, type Merit, type Scale, settledScore } from "../../model/merit.ts";

/** How the entries of one board are weighed against each other. */
export interface Yardstick {
  amountOf(entry: Merit): number;
  /** Its share of `full`, against an amount that is at least as good as its own. */
  pointsOf(entry: Merit, target: number, full: number): number;
}

/** Sums of larger amounts would overflow. */
const MAX_AMOUNT = 1e290;

/** Twice the cost earns half the points. */
const costs = (amountOf: Yardstick["amountOf"]): Yardstick => ({
  amountOf,
  pointsOf: (entry, target, full) => Math.round((full * target) / amountOf(entry)),
});

/** Half the gain earns half the points. */
const gains = (amountOf: Yardstick["amountOf"]): Yardstick => ({
  amountOf,
  pointsOf: (entry, target, full) => amountOf(entry) && Math.round((full * amountOf(entry)) / target),
});

function forScores({ best }: Scale, top: number): Yardstick {
  const scoreOf = (entry: Merit) => settledScore(figureOf(entry));
  if (best === "highest" && top > 0)
    return gains((entry) => Math.min(MAX_AMOUNT, Math.max(0, scoreOf(entry))));
  // The leader costs the size of its score, and another that much and its gap. Where all are above zero, that is its score.
  return costs((entry) => Math.min(MAX_AMOUNT, (Math.abs(top) || 1) + Math.abs(scoreOf(entry) - top)));
}

/** `leader` is the best entry of the board. */
export function yardstickFor(scale: Scale, measure: Measure, leader: Merit): Yardstick {
  if (leader.score === undefined) return costs((entry) => Math.max(1, entry[measure] ?? 0));
  const { amountOf, pointsOf } = forScores(scale, settledScore(leader.score));
  // An entry lacks a score only until it is judged again.
  return {
    amountOf,
    pointsOf: (entry, ...rest) => (entry.score === undefined ? 0 : pointsOf(entry, ...rest)),
  };
}
