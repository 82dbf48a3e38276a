// The first step of every submission: when it came, and whether that is in time.
import type { Period } from "../../model/period.ts";
import { hasClosed, hasOpened, LATER } from "../../model/period.ts";
import type { ContestChallenge } from "../challenges.ts";
import { golferKey } from "../golfer.ts";
import type { Arrival } from "./record.ts";

export function arrivalAt(period: Period, submitted = new Date().toISOString()): Arrival {
  const time = Date.parse(submitted);
  return {
    submitted,
    arrived: hasOpened(period, time) ? (hasClosed(period, time) ? "late" : undefined) : "early",
  };
}

/** An opening that is moved back lets an early submission in, and one that is moved on shuts nobody out. */
export function isEarly(period: Period, { submitted, arrived }: Arrival): boolean {
  return arrived === "early" && !hasOpened(period, Date.parse(submitted));
}

/** A close that is moved on does not help what came while the sources were out. */
export function isLate(period: Period, { submitted, arrived }: Arrival): boolean {
  return arrived === "late" || (period.closes !== undefined && hasClosed(period, Date.parse(submitted)));
}

export const notOpenYet = ({ id, opens, draft }: ContestChallenge) =>
  draft ? `${id} is a draft.` : opens === LATER ? `${id} is not open yet.` : `${id} opens at ${opens}.`;

/** Before the opening, only unranked golfers may submit. */
export function isAdmitted(challenge: ContestChallenge, golfer: string, arrival: Arrival): boolean {
  return !isEarly(challenge, arrival) || challenge.contest.unranked.has(golferKey(golfer));
}
