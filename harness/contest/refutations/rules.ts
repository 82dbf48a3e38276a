import { fileFor, hasReference } from "../../challenge/code-files.ts";
import { kindOf } from "../../challenge/kinds/index.ts";
import { ChallengeError } from "../../errors.ts";
import { hasClosed } from "../../model/period.ts";
import type { ChallengeState } from "../challenge-state.ts";
import type { ContestChallenge } from "../challenges.ts";
import { hiddenCasesNotice } from "../hidden-cases.ts";
import type { Submission } from "../submissions/submission.ts";

/** Why nobody may offer an input for this challenge now. Nothing if they may. */
export function whyNotRefutable(challenge: ContestChallenge, now = Date.now()): string | undefined {
  const { id, contest } = challenge;
  if (!contest.refuting) return 'This contest takes no refutations: its contest.json has "refuting": false.';
  if (hasClosed(challenge, now))
    return `${id} has closed, so only its organiser can add a case, with golf add-case.`;
  return whyNoNewCases(challenge);
}

export function whyNoNewCases(challenge: ContestChallenge): string | undefined {
  const { id, shape } = challenge;
  if (!kindOf(challenge).needsCases || (shape.kind === "one" && shape.params.length === 0))
    return `${id} takes no input, so there is none to offer.`;
  if (!hasReference(challenge) && !fileFor(challenge, "check") && !fileFor(challenge, "outcomes"))
    return `${id} has no reference to answer a new input. Its organiser can add a case with golf add-case --expected.`;
  return undefined;
}

/** Without a validator, only the organiser can say whether an input is fair. */
export const needsApproval = (challenge: ContestChallenge) => !fileFor(challenge, "validate");

/** The entries that an offered input runs on. Their verdicts could not be made again without the hidden cases. */
export function entriesToRefute(state: ChallengeState): Submission[] {
  if (state.lacksHiddenCases()) throw new ChallengeError(hiddenCasesNotice(state.challenge));
  return state.rankedSubmissions();
}
