// A solution that passes a further case must also keep to the steps that its challenge adds, such as its variants.

import type { Case } from "../../challenge/cases.ts";
import { isLimitVerdict, OUT_OF_STACK } from "../../judge/fault.ts";
import type { Judgement } from "../../judge/judge.ts";
import { failedStepOn, hasStepsOnCases } from "../../judge/judge-solution.ts";
import { score } from "../../judge/steps/score.ts";
import { takeSteps } from "../../judge/steps/step.ts";
import type { Value } from "../../model/type.ts";
import type { Entrant, FurtherJudgement } from "./entrant.ts";
import { batchesOf, type FinalCases } from "./final-rounds.ts";
import type { Manner } from "./one-case.ts";

/** A step may start many sandboxes for each batch, so they are large. */
const FINAL_BATCH = 5000;

function failureOn({ runner, task, solution, standing, hint, lanes }: Entrant, cases: readonly Case[]) {
  return failedStepOn({ host: runner, task, solution, seeds: [standing], options: { hint, lanes } }, cases);
}

/** Nothing if it passes, or fails for some other reason. */
export async function stepFailureOnCase(
  entrant: Entrant,
  item: Case,
): Promise<(FurtherJudgement & Manner) | undefined> {
  const failed = await failureOn(entrant, [item]);
  if (failed?.failedCase !== item) return undefined;
  const { verdict, failure } = failed;
  const isOutOfStack = verdict === "error" && OUT_OF_STACK.test(failure?.message ?? "");
  const answer = verdict === "wrong" ? ((failure?.actual ?? undefined) as Value | undefined) : undefined;
  return { ...failed, answer, isByLimit: isLimitVerdict(verdict) || isOutOfStack };
}

/** Final cases take no part in a score, but a record may have lost its own, as after a failure that was then cleared. */
export async function withScore(
  { runner, task, solution, standing, lanes }: Entrant,
  judged: FurtherJudgement & Pick<Judgement, "score">,
): Promise<typeof judged> {
  if (judged.score !== undefined) return judged;
  const judgement = { ...judged, seed: standing, cases: { passed: 0, total: 0 } };
  const options = { lanes, terse: true };
  return takeSteps([score], { host: runner, task, solution, seeds: [standing], options, judgement });
}

export async function stepFailureOnFinalCases(
  entrant: Entrant,
  finals: FinalCases,
): Promise<FurtherJudgement | undefined> {
  const { task } = entrant;
  // Without a generator, final judging has taken every step already.
  if (!task.hasGenerator || !hasStepsOnCases(task)) return undefined;
  // A driver for several functions holds the calls of only one suite.
  const size = task.commonSignatures ? FINAL_BATCH : task.challenge.random;
  for await (const cases of batchesOf(entrant, finals, size)) {
    const failed = await failureOn(entrant, cases);
    if (failed) return failed;
  }
  return undefined;
}
