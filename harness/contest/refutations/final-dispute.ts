// A final case on which the entries dispute the reference waits for the organiser, as an offer does.

import { caseKey, drawnCase } from "../../challenge/final-cases.ts";
import { Task } from "../../challenge/task.ts";
import type { ChallengeState } from "../challenge-state.ts";
import { holdsUpFinal } from "../finality.ts";
import type { ContestState } from "../state.ts";
import { doubtOfReference, type InputResult } from "./doubt.ts";
import type { Offer } from "./offers.ts";
import { endOffer, isUnfinished } from "./offers.ts";

/** The offer to make of a final case, if the entries' results on it put the reference in doubt. */
export async function disputeOver(
  state: ChallengeState,
  input: string,
  result: InputResult,
): Promise<Omit<Offer, "id"> | undefined> {
  if (result.broken.length < 2) return undefined;
  const { challenge } = state;
  const task = await Task.load(challenge);
  const item = await drawnCase(task, input).finally(() => task.rest());
  const doubt = doubtOfReference(challenge, item, result);
  const finalCase = { files: state.terms().files, key: caseKey(item) };
  const at = new Date().toISOString();
  return doubt && { at, challenge: challenge.id, input, state: "waiting", ...doubt, finalCase };
}

/** After an edit of the challenge, final judging starts again, and meets the case anew. The caller holds the board's lock. */
export async function endOutdatedDisputes({ contest, challenges, offers }: ContestState): Promise<void> {
  for (const offer of offers().all.filter((each) => each.finalCase && isUnfinished(each))) {
    const state = challenges.find(({ challenge }) => challenge.id === offer.challenge);
    if (state && !holdsUpFinal(offer, state))
      await endOffer(contest.root, offer, { state: "declined", reason: "The challenge has changed since." });
  }
}
