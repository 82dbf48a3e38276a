import { golferKey } from "../contest/golfer.ts";
import { type Entry, firstOfEach, type Standing, slotOf } from "../contest/ranking/rank.ts";
import { type ChallengeView, isRanked, type Version } from "../contest/visibility/challenge-view.ts";
import type { ContestView } from "../contest/visibility/view.ts";
import { betterFirst, type Measure } from "../model/merit.ts";
import type { Slot } from "./paths.ts";

/** A golfer's submissions to one challenge in one language. */
export interface Series extends Slot {
  of: ChallengeView;
  entry: Entry | undefined;
  /** Only if it is another version than the entry by bytes. */
  entryByChars: Entry | undefined;
  /** Oldest first. */
  versions: Version[];
}

export interface Career {
  golfer: string;
  standing: Standing | undefined;
  series: Series[];
}

/** The entries by chars that are not also entries by bytes, by slot. */
function entriesOnlyByChars({ board }: ChallengeView): Map<string, Entry> {
  const identityOf = (entry: Entry) =>
    [slotOf(entry), entry.score, entry.bytes, entry.chars, entry.submitted].join();
  const byBytes = new Set(board.entries.map(identityOf));
  const others = board.byChars.filter((entry) => !byBytes.has(identityOf(entry)));
  return new Map(others.map((entry) => [slotOf(entry), entry]));
}

const seriesByChallenge = new WeakMap<ChallengeView, Map<string, Series>>();

/** By slot. */
export function seriesOn(of: ChallengeView): Map<string, Series> {
  const known = seriesByChallenge.get(of);
  if (known) return known;
  const entries = new Map(of.board.entries.map((entry) => [slotOf(entry), entry]));
  const byChars = entriesOnlyByChars(of);
  const slots = new Map<string, Series>();
  for (const version of of.versions()) {
    const { golfer, language } = version;
    const slot = slotOf(version);
    const series: Series = slots.get(slot) ?? {
      golfer,
      language,
      challenge: of.id,
      of,
      entry: entries.get(slot),
      entryByChars: byChars.get(slot),
      versions: [],
    };
    series.versions.push(version);
    slots.set(slot, series);
  }
  seriesByChallenge.set(of, slots);
  return slots;
}

/** Everyone who has a page. */
export function careersOf({
  challenges,
  standings,
}: Pick<ContestView, "challenges" | "standings">): Career[] {
  const careers = new Map<string, Career>(
    standings.map((standing) => [
      golferKey(standing.golfer),
      { golfer: standing.golfer, standing, series: [] },
    ]),
  );
  for (const series of challenges.flatMap((of) => [...seriesOn(of).values()])) {
    const { golfer } = series;
    const career = careers.get(golferKey(golfer)) ?? { golfer, standing: undefined, series: [] };
    career.series.push(series);
    careers.set(golferKey(golfer), career);
  }
  return [...careers.values()];
}

/** The version that stands for a series: the entry, or else the best that passes, or else the shortest. */
export function bestOf({ of, versions }: Series, measure: Measure = "bytes"): Version {
  const compare = betterFirst(of.scale(), measure);
  const tier = (version: Version) => (isRanked(version) ? 0 : version.verdict === "pass" ? 1 : 2);
  return versions.reduce((best, next) =>
    (tier(next) - tier(best) || compare(next, best)) < 0 ? next : best,
  );
}

export interface Haul {
  solved: number;
  /** Gold, silver and bronze. */
  medals: number[];
}

/** A golfer wins at most one medal on a challenge, for their best rank. */
export function haulsOf({ challenges }: ContestView): (golfer: string) => Haul {
  const hauls = new Map<string, Haul>();
  const haulOf = (golfer: string) => hauls.get(golferKey(golfer)) ?? { solved: 0, medals: [0, 0, 0] };
  for (const { board } of challenges) {
    for (const { golfer, rank } of firstOfEach(board.entries, (entry) => golferKey(entry.golfer))) {
      const { solved, medals } = haulOf(golfer);
      hauls.set(golferKey(golfer), {
        solved: solved + 1,
        medals: medals.map((count, index) => count + Number(rank === index + 1)),
      });
    }
  }
  return haulOf;
}
