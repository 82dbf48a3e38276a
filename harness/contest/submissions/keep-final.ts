import type { ChallengeState } from "../challenge-state.ts";
import type { InputResult } from "../refutations/doubt.ts";
import { disputeOver } from "../refutations/final-dispute.ts";
import type { FurtherVerdict } from "./keep.ts";
import { keepFurther } from "./keep.ts";

export interface FinalVerdict extends FurtherVerdict {
  /** If it failed a random case: what all the ranked entries made of that one. */
  onSameInput?: InputResult;
}

/** What becomes of a final verdict. It is stored, or it is outdated, or it gives way to a dispute. Nothing is written here. */
export async function decideFinal(state: ChallengeState, verdict: FinalVerdict) {
  const decision = keepFurther(state, verdict);
  const { assessment, onSameInput } = verdict;
  const input = assessment.failedOn?.input;
  const dispute =
    decision && input !== undefined && onSameInput && (await disputeOver(state, input, onSameInput));
  return dispute ? { dispute } : { decision };
}
