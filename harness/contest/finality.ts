// A closed challenge's result is final once nothing waits that could change it. That is decided here alone.

import type { ChallengeState } from "./challenge-state.ts";
import { exclusionsAmong } from "./ranking/exclusion.ts";
import type { Offer } from "./refutations/offers.ts";
import { isUnfinished } from "./refutations/offers.ts";
import type { ContestState } from "./state.ts";
import { rejectedStamp } from "./submissions/rejected.ts";
import type { Submission } from "./submissions/submission.ts";
import { tolerating } from "./tolerating.ts";

/** By the challenge's folder: how things stood when all its rejected submissions were last found to be current. */
const foundCurrent = new Map<string, string>();

/** A server asks at every change, and there can be thousands to read. */
function outdatedRejected(state: ChallengeState, now: number): Submission[] {
  const { contest, id, folder } = state.challenge;
  const definitions = contest.languages.map((language) => language.definition?.());
  const key = [state.terms().files, contest.finalCases, definitions, rejectedStamp(contest.root, id)].join();
  if (foundCurrent.get(folder) === key) return [];
  const outdated = state.rejected().rejected.filter((each) => !state.isCurrent(each, now));
  if (outdated.length === 0) foundCurrent.set(folder, key);
  return outdated;
}

/** The submissions that could take a rank or lose one, once they have been judged as they must be. */
function unsettled(state: ChallengeState, now: number): Set<Submission> {
  const exclusionOf = exclusionsAmong(state.challenge, state.submissions);
  const outdated = [
    ...state.submissions.filter((each) => !state.isCurrent(each, now)),
    ...outdatedRejected(state, now),
  ];
  const withoutHidden = (state.lacksHiddenCases() ? state.submissions : []).filter(
    (each) => each.record.verdict === "pass" && exclusionOf(each)?.cause === "not judged on the hidden cases",
  );
  return new Set([
    ...outdated.filter((each) => !exclusionOf(each)),
    ...withoutHidden,
    ...state.awaitingFinal(now),
  ]);
}

/** How many things a closed challenge's result waits for. */
export function awaitedIn(whole: ContestState, state: ChallengeState, now: number): number {
  const isHere = ({ challenge }: { challenge: string }) => challenge === state.challenge.id;
  const inInbox = whole.waiting().filter((each) => isHere(each) && !each.isLate);
  const offers = whole.offers();
  const submissions = tolerating(() => [...unsettled(state, now)]);
  // A file that cannot be read may hide anything, so it counts as one more.
  const problems = [offers, submissions].filter(({ problem }) => problem);
  const open = offers.all.filter((each) => isHere(each) && isUnfinished(each));
  const arriving = [...whole.arriving].filter(isHere);
  return inInbox.length + arriving.length + open.length + submissions.all.length + problems.length;
}

/** Whether this is a final case that the entries dispute, on the challenge as it is now. */
export const holdsUpFinal = (offer: Offer, state: ChallengeState) =>
  offer.challenge === state.challenge.id &&
  isUnfinished(offer) &&
  offer.finalCase?.files === state.terms().files;

/** The entries whose final judging can be done now. */
export function readyForFinal(
  state: ChallengeState,
  offers: readonly Offer[],
  now = Date.now(),
): Submission[] {
  const entries = state.awaitingFinal(now);
  if (entries.length === 0 || state.lacksHiddenCases()) return [];
  return offers.some((offer) => holdsUpFinal(offer, state)) ? [] : entries;
}
