// Stores what came of an offered input. Each step can be repeated, so a crash between two of them loses nothing.

import { addCases } from "../../challenge/add-cases.ts";
import { type Case, shownInput } from "../../challenge/cases.ts";
import { Task } from "../../challenge/task.ts";
import { ChallengeState } from "../challenge-state.ts";
import { loadChallenge } from "../challenges.ts";
import type { Contest } from "../contest.ts";
import { publish, withBoardLock } from "../publish.ts";
import { contenderOf } from "../ranking/board.ts";
import { byMerit } from "../ranking/rank.ts";
import { StoredScoreboard } from "../ranking/stored-scoreboard.ts";
import { keepFurther } from "../submissions/keep.ts";
import type { Outdated } from "../submissions/outdated.ts";
import type { Submission } from "../submissions/submission.ts";
import { makeWrites } from "../submissions/writes.ts";
import { doubtOfOffer, type InputResult } from "./doubt.ts";
import { caseOfOffer } from "./offered-case.ts";
import type { Offer, Offered } from "./offers.ts";
import { addOffer, changeOffer, endOffer, isSameOffered, isUnfinished, OFFERS } from "./offers.ts";
import type { BrokenEntry } from "./refutations.ts";
import { isMadeBy, namesOfCase, REFUTATIONS } from "./refutations.ts";

/** An input that is about to run. One that the organiser gives in the folder becomes an offer only if it breaks an entry. */
export type InputToRun = Offered & Partial<Offer>;

/** The refutation that this offer made before a crash, if it got so far. */
function refutationBy(root: string, offer: Offer, item: Case) {
  return REFUTATIONS.read(root).refutations.find(
    (each) =>
      isMadeBy(each, offer.challenge, item) &&
      each.golfer === offer.golfer &&
      Date.parse(each.at) >= Date.parse(offer.at),
  );
}

function addRefutation(
  root: string,
  { challenge, golfer }: Offer,
  item: Case,
  fallen: Submission[],
): BrokenEntry[] {
  const broken = fallen
    .map(contenderOf)
    .sort(byMerit({}))
    .map(({ golfer, language, bytes, submitted }) => ({ golfer, language, bytes, submitted }));
  REFUTATIONS.update(root, ({ refutations }) =>
    refutations.push({ at: new Date().toISOString(), challenge, golfer, ...namesOfCase(item), broken }),
  );
  return broken;
}

async function keepIn(
  state: ChallengeState,
  task: Task,
  known: Offer | undefined,
  given: InputToRun,
  result: InputResult,
) {
  const { contest, id } = state.challenge;
  const { root } = contest;
  const item = await caseOfOffer(task, known ?? given);
  const begun = known && refutationBy(root, known, item);
  if (known && !begun && result.broken.length === 0) return endOffer(root, known, { state: "harmless" });
  // Decided before the case is added, since that changes the terms that the verdicts were reached under.
  const decisions = result.broken.flatMap((verdict) => keepFurther(state, verdict, shownInput(item)) ?? []);
  if (decisions.length < result.broken.length) return { kind: "outdated", challenge: id } as const;
  const offer = known ?? (await addOffer(root, { at: new Date().toISOString(), ...given, state: "running" }));
  const doubt = !begun && doubtOfOffer(state.challenge, item, result, offer);
  if (doubt) return changeOffer(root, offer.id, { ...doubt, state: "waiting", isApproved: undefined });
  // First, since the entries that have fallen are not run again.
  const broken =
    begun?.broken ??
    addRefutation(
      root,
      offer,
      item,
      decisions.map(({ kept }) => kept),
    );
  for (const { kept, writes } of decisions) {
    // These verdicts rest on the new case. They must not pass for current if it is removed before the next score.
    Object.assign(kept.record, { fingerprint: "", basis: undefined });
    makeWrites(state, writes);
  }
  await addCases(task, [item]);
  await publish(contest, id);
  return endOffer(root, offer, { state: "refuted", broken });
}

/** Adds the case, fails the entries that it broke and names the refuter, unless there is a doubt. Gives the offer as it is then. */
export function keepOffered(
  contest: Contest,
  given: InputToRun,
  result: InputResult,
): Promise<(InputToRun & Pick<Offer, "state">) | Outdated> {
  const { root } = contest;
  return withBoardLock(contest, async () => {
    const known = OFFERS.read(root).offers.find((each) =>
      given.id === undefined ? isUnfinished(each) && isSameOffered(each, given) : each.id === given.id,
    );
    if (known && !isUnfinished(known)) return known;
    const harmless = { ...given, state: "harmless" } as const;
    if (!known && result.broken.length === 0) return harmless;
    // Both refuse a broken file before anything is written.
    new StoredScoreboard(root);
    REFUTATIONS.read(root);
    const state = new ChallengeState(loadChallenge(contest, (known ?? given).challenge), null);
    const task = await Task.load(state.challenge);
    return (await keepIn(state, task, known, given, result).finally(() => task.rest())) ?? harmless;
  });
}
