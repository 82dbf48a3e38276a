import { isBetter, type Merit } from "../../model/merit.ts";
import type { Period } from "../../model/period.ts";
import { hasClosed, hasOpened } from "../../model/period.ts";
import type { Contest } from "../contest.ts";
import { golferKey } from "../golfer.ts";
import type { Board } from "../ranking/scoreboard.ts";

export type Audience = { role: "public" } | { role: "golfer"; golfer: string } | { role: "organiser" };

export const PUBLIC: Audience = { role: "public" };
export const ORGANISER: Audience = { role: "organiser" };

/** A submission, or the reference, which has no golfer. */
type Source = Merit & { language: string; golfer?: string };

type Rankings = Pick<Board, "entries" | "byChars" | "best">;

/** What one audience may see at one moment. */
export interface Access {
  /** That the challenge exists, its task, and the sizes and scores on its board. */
  challenge(period: Period): boolean;
  /** All of its sources. */
  sources(period: Period): boolean;
  /** Gives the test for one source. Its id and its file's name hold a hash of it, and paid flags hold code, so they go with it. */
  sourcesAmong(period: Period, rankings: () => Rankings): (source: Source) => boolean;
  /** The reason for a ruling on this golfer, which may quote anyone's source. */
  ruling(period: Period, golfer: string): boolean;
  /** That a submission was made at all. A freeze hides other golfers' later ones. */
  submission(golfer: string, submitted: string): boolean;
  rejected(golfer: string): boolean;
  /** Hidden cases, and why a solution failed, which may quote one or a ranking case. */
  readonly failures: boolean;
  /** The secret of the standing seeds. `isCertain` is false if any challenge's times could not be read. */
  seedSecret(periods: readonly Period[], isCertain: boolean): boolean;
}

/** Gives the test for a source whose copy would improve none of these entries, by bytes or by characters. */
function noBetterThan({ entries, byChars, best }: Rankings): (source: Source) => boolean {
  return (source) => {
    const [own, ownByChars] = [entries, byChars].map((all) =>
      all.find(({ language }) => language === source.language),
    );
    // Without a score, nobody knows how good it is.
    if (!own || (best && source.score === undefined) || isBetter({ best }, source, own)) return false;
    return !isBetter({ best }, source, ownByChars ?? { ...own, chars: own.bytes }, "chars");
  };
}

/** The only place where secrecy is decided. */
export function accessOf(
  audience: Audience,
  now: number,
  { frozen, sources: policy }: Pick<Contest, "frozen" | "sources">,
): Access {
  const frozenAt = frozen === undefined ? Number.POSITIVE_INFINITY : Date.parse(frozen);
  const isFrozen = now >= frozenAt;
  const isOrganiser = audience.role === "organiser";
  const isOwn = (golfer: string | undefined) =>
    audience.role === "golfer" && golfer !== undefined && golferKey(audience.golfer) === golferKey(golfer);
  const challenge = (period: Period) => isOrganiser || hasOpened(period, now);
  // Sources and seeds would give a frozen result away.
  const isOver = (period: Period) => hasClosed(period, now) && !isFrozen;
  const sources = (period: Period) =>
    isOrganiser || (challenge(period) && (policy === "public" || isOver(period)));
  // A challenge that never closes would hold the secret back for ever.
  const needsNoSecretSeed = (period: Period) =>
    challenge(period) && (period.closes === undefined || isOver(period));
  const ownAmong = ({ entries, byChars, best }: Rankings) => ({
    best,
    entries: entries.filter(({ golfer }) => isOwn(golfer)),
    byChars: byChars.filter(({ golfer }) => isOwn(golfer)),
  });
  return {
    challenge,
    sources,
    sourcesAmong(period, rankings) {
      if (sources(period)) return () => true;
      if (!challenge(period) || audience.role !== "golfer") return () => false;
      const isEarned = policy === "longer" ? noBetterThan(ownAmong(rankings())) : () => false;
      return (source) => isOwn(source.golfer) || isEarned(source);
    },
    ruling: (period, golfer) => sources(period) || (challenge(period) && isOwn(golfer)),
    submission: (golfer, submitted) =>
      !isFrozen || isOrganiser || isOwn(golfer) || Date.parse(submitted) <= frozenAt,
    failures: isOrganiser,
    rejected: (golfer) => isOrganiser || isOwn(golfer),
    seedSecret: (periods, isCertain) =>
      isOrganiser ||
      (isCertain && periods.every(needsNoSecretSeed) && periods.some((period) => hasClosed(period, now))),
  };
}

/** The stretch of time around `now` in which `accessOf` gives the same answers. A clock can leave it either way. */
export function steadySpan(
  periods: readonly Period[],
  now: number,
  { frozen = "" }: Pick<Contest, "frozen">,
) {
  const turns = periods.flatMap(({ opens = "", closes = "" }) => [Date.parse(opens), Date.parse(closes) + 1]);
  turns.push(Date.parse(frozen));
  return {
    from: Math.max(...turns.filter((time) => time <= now)),
    until: Math.min(...turns.filter((time) => time > now)),
  };
}
