import { byCodePoint } from "../../text/phrases.ts";
import { golferKey } from "../golfer.ts";
import { byPoints, type Entry, firstOfEach, ranker } from "./rank.ts";

export interface LanguageStanding {
  rank: number;
  language: string;
  /** The points of its best entry on each board, summed. */
  points: number;
  /** How many boards have an entry in it. */
  solved: number;
  /** On how many boards no language does better. */
  records: number;
  golfers: number;
}

/** Ranks languages as if each were a golfer. Each board lists its entries best first. */
export function rankLanguages(boards: readonly (readonly Entry[])[]): LanguageStanding[] {
  const totals = new Map<string, { points: number; solved: number; records: number; golfers: Set<string> }>();
  for (const entries of boards) {
    const best = new Set(firstOfEach(entries, ({ language }) => language));
    for (const entry of entries) {
      const total = totals.get(entry.language) ?? { points: 0, solved: 0, records: 0, golfers: new Set() };
      totals.set(entry.language, total);
      total.golfers.add(golferKey(entry.golfer));
      if (!best.has(entry)) continue;
      total.points += entry.points;
      total.solved++;
      total.records += Number(entry.rank === 1);
    }
  }
  const rankOf = ranker(byPoints);
  return [...totals]
    .map(([language, { golfers, ...total }]) => ({ language, ...total, golfers: golfers.size }))
    .sort((a, b) => byPoints(a, b) || byCodePoint(a.language, b.language))
    .map((total) => ({ rank: rankOf(total), ...total }));
}
