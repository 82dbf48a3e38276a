// The store's part in final judging and in offers.

import type { Contest } from "../../contest/contest.ts";
import { readyForFinal } from "../../contest/finality.ts";
import { publish, withBoardLock } from "../../contest/publish.ts";
import type { InputResult } from "../../contest/refutations/doubt.ts";
import { keepOffered } from "../../contest/refutations/keep-offered.ts";
import { endOffer, OFFERS } from "../../contest/refutations/offers.ts";
import { finalCasesIn } from "../../contest/refutations/refutations.ts";
import { entriesToRefute } from "../../contest/refutations/rules.ts";
import type { ContestState } from "../../contest/state.ts";
import { soundChallenge } from "../../contest/state.ts";
import type { FinalVerdict } from "../../contest/submissions/keep-final.ts";
import { pack } from "../../contest/submissions/packed.ts";
import type { Submission } from "../../contest/submissions/submission.ts";
import { keepFinalVerdict } from "../../operations/final-judging.ts";
import type { RankedEntry } from "../judging/job.ts";

function entryOf({ challenge, golfer, file, solution, record }: Submission): RankedEntry {
  return {
    challenge,
    golfer,
    file,
    id: record.id,
    solution: pack({ solution }),
    convention: record.convention,
  };
}

export function entriesAwaitingFinal({ contest, challenges, faults, offers }: ContestState, now: number) {
  const sound = challenges.filter(({ challenge }) => !faults.has(challenge.id));
  return {
    entries: sound.flatMap((each) => readyForFinal(each, offers().all, now)).map(entryOf),
    finalCases: finalCasesIn(contest),
  };
}

export const rankedEntries = (state: ContestState, id: string) =>
  entriesToRefute(soundChallenge(state, id)).map(entryOf);

export async function keepFinal(contest: Contest, challenge: string, verdict: FinalVerdict) {
  const { kept, dispute } = await keepFinalVerdict(contest, challenge, verdict);
  if (kept && kept.record.verdict !== "pass") await withBoardLock(contest, () => publish(contest, challenge));
  return { isKept: kept !== undefined, isDisputed: dispute !== undefined };
}

export const runningOffers = (state: ContestState) =>
  state.offers().all.filter((offer) => offer.state === "running");

/** The oldest offer for a challenge that is ready to run, and the entries to run on it. */
export function nextOffer(state: ContestState, id: string) {
  const offer = runningOffers(state).find(({ challenge }) => challenge === id);
  return { offer, entries: offer ? rankedEntries(state, id) : [] };
}

/** Gives the offer's new state. Nothing if it was declined meanwhile, or must run again. */
export async function keepOffer(contest: Contest, id: number, result: InputResult | { refusal: string }) {
  const { root } = contest;
  const offer = OFFERS.read(root).offers.find((each) => each.id === id && each.state === "running");
  if (!offer) return undefined;
  const kept = await ("refusal" in result
    ? withBoardLock(contest, () => endOffer(root, offer, { state: "declined", reason: result.refusal }))
    : keepOffered(contest, offer, result));
  return kept && "state" in kept ? kept.state : undefined;
}
