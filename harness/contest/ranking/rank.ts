import { betterFirst, type Measure, type Merit, type Scale } from "../../model/merit.ts";
import { byCodePoint } from "../../text/phrases.ts";
import type { Scoring } from "../contest.ts";
import { golferKey } from "../golfer.ts";
import { yardstickFor } from "./points.ts";

/** A submission that passes today's cases. */
export interface Contender extends Merit {
  golfer: string;
  language: string;
  flags: string;
  flagBytes: number;
  submitted: string;
  /** Left out while sources are secret. */
  file?: string;
}

export interface Entry extends Contender {
  rank: number;
  points: number;
  languageRank: number;
  languagePoints: number;
}

export interface Standing {
  rank: number;
  golfer: string;
  points: number;
}

/** Best first, then earliest. The rest only makes the order independent of the order of files. */
export function byMerit(scale: Scale, measure: Measure = "bytes") {
  const compare = betterFirst(scale, measure);
  return (a: Contender, b: Contender) =>
    compare(a, b) ||
    Date.parse(a.submitted) - Date.parse(b.submitted) ||
    byCodePoint(a.file ?? "", b.file ?? "");
}

/** The first in each group, keeping the order. */
export function firstOfEach<Item>(sorted: readonly Item[], groupOf: (item: Item) => string): Item[] {
  const firsts = new Map<string, Item>();
  for (const item of sorted) if (!firsts.has(groupOf(item))) firsts.set(groupOf(item), item);
  return [...firsts.values()];
}

export const slotOf = ({ golfer, language }: Pick<Contender, "golfer" | "language">) =>
  `${golferKey(golfer)}/${language}`;

/** Hands out 1, 1, 3 to items given in order. Those for which `compare` gives 0 share a rank. */
export function ranker<Item>(compare: (a: Item, b: Item) => number): (item: Item) => number {
  let [count, rank] = [0, 0];
  let last: Item | undefined;
  return (item) => {
    count++;
    if (last === undefined || compare(last, item) !== 0) [rank, last] = [count, item];
    return rank;
  };
}

export const byPoints = (a: { points: number }, b: { points: number }) => b.points - a.points;

/** Hands out the ranks over all languages and within each, to a board's entries given in order. */
export function entryRanker(scale: Scale, measure: Measure) {
  const newRanker = () => ranker(betterFirst(scale, measure));
  const rankOf = newRanker();
  const languages = new Map<string, typeof rankOf>();
  return (entry: Contender) => {
    const languageRankOf = languages.get(entry.language) ?? newRanker();
    languages.set(entry.language, languageRankOf);
    return { rank: rankOf(entry), languageRank: languageRankOf(entry) };
  };
}

export function rankEntries(
  contenders: readonly Contender[],
  measure: Measure,
  scoring: Scoring,
  weight = 1,
  scale: Scale = {},
): Entry[] {
  const best = firstOfEach(
    contenders.filter((each) => each[measure] !== null).sort(byMerit(scale, measure)),
    slotOf,
  );
  const [leader] = best;
  if (!leader) return [];
  const { amountOf, pointsOf } = yardstickFor(scale, measure, leader);
  const languages = new Map<string, { count: number; record: number }>();
  const languageOf = (each: Contender) => {
    const known = languages.get(each.language) ?? { count: 0, record: amountOf(each) };
    languages.set(each.language, known);
    return known;
  };
  for (const each of best) languageOf(each).count++;
  const recordOfAll = amountOf(leader);
  const ranksOf = entryRanker(scale, measure);
  return best.map((each) => {
    const { count, record } = languageOf(each);
    const { rank, languageRank } = ranksOf(each);
    // code.golf's estimate of the best that is possible, which trusts a language's record more as its entries grow.
    const root = Math.sqrt(count);
    const target = scoring === "shortest" ? recordOfAll : ((root + 2) * record + recordOfAll) / (root + 3);
    return {
      rank,
      points: pointsOf(each, target, 1000 * weight),
      languageRank,
      languagePoints: pointsOf(each, record, 1000 * weight),
      ...each,
    };
  });
}

/** Each golfer's best points on each board, summed. */
export function rankGolfers(
  boards: readonly Entry[][],
  pointsOf = (entry: Entry) => entry.points,
): Standing[] {
  const totals = new Map<string, { golfer: string; points: number }>();
  for (const entries of boards) {
    const highestFirst = [...entries].sort((a, b) => pointsOf(b) - pointsOf(a));
    for (const entry of firstOfEach(highestFirst, ({ golfer }) => golferKey(golfer))) {
      const { golfer, points } = totals.get(golferKey(entry.golfer)) ?? { golfer: entry.golfer, points: 0 };
      const spelling = byCodePoint(golfer, entry.golfer) > 0 ? golfer : entry.golfer;
      totals.set(golferKey(golfer), { golfer: spelling, points: points + pointsOf(entry) });
    }
  }
  const rankOf = ranker(byPoints);
  return [...totals.values()]
    .sort((a, b) => byPoints(a, b) || byCodePoint(golferKey(a.golfer), golferKey(b.golfer)))
    .map((total) => ({ rank: rankOf(total), ...total }));
}
