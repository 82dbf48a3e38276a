// A stored submission that failed and now passes must also pass what it failed, which may be in none of today's suites.

import { isLimitVerdict } from "../../judge/fault.ts";
import { REPEATS } from "../../judge/repeats.ts";
import { hasClosed } from "../../model/period.ts";
import { hasFinalJudging } from "../challenges.ts";
import { JUDGE_REVISION } from "../fingerprint.ts";
import { finalCasesIn } from "../refutations/refutations.ts";
import type { AssessedSolution, ReadyChallenge } from "./assess.ts";
import { assessFinal, assessOnCase } from "./assess-further.ts";
import { findFailedCase } from "./failed-case.ts";
import type { Submission } from "./submission.ts";

/** `before` must be trusted, since its record can clear a failure. */
export async function retest(
  ready: ReadyChallenge,
  before: Submission,
  assessed: AssessedSolution,
): Promise<AssessedSolution> {
  const { challenge, task } = ready;
  const { verdict, failedOn, final, toolchain } = before.record;
  const { assessment, prepared } = assessed;
  if (verdict === "pass" || assessment.verdict !== "pass" || (final && !hasFinalJudging(challenge)))
    return assessed;
  const ranked = { solution: prepared.solution, record: assessment };
  const cleared = async (): Promise<AssessedSolution> => {
    // Otherwise its golfer would be told that it passes, only to hear that it fails again.
    const meetsFinal = final && hasClosed(challenge);
    const again = meetsFinal ? await assessFinal(ready, ranked, finalCasesIn(challenge.contest)) : assessment;
    return { ...assessed, assessment: again, isCleared: true };
  };
  if (!failedOn) return final && hasClosed(challenge) ? cleared() : assessed;
  const item = await findFailedCase(challenge, task, before);
  if (!item) return assessed;
  // These may have caused the failure. Otherwise a pass on the same case is only luck.
  const isNewJudge = toolchain !== assessment.toolchain || failedOn.revision !== JUDGE_REVISION;
  const mayClear = isNewJudge || isLimitVerdict(verdict);
  const broken = await assessOnCase(ready, ranked, item, mayClear ? REPEATS.final : REPEATS.none);
  if (!broken) return mayClear ? cleared() : assessed;
  const again = broken.assessment;
  // The seed is kept, since it says that the golfer may be shown the input.
  const evidence = again.failedOn && { ...again.failedOn, seed: failedOn.seed };
  return { ...assessed, assessment: { ...again, failedOn: evidence, final } };
}
