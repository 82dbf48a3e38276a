// Judges a ranked submission on cases that it has not met. Nothing is read from solutions/ or written.

import type { Case } from "../../challenge/cases.ts";
import type { Repeats } from "../../judge/repeats.ts";
import type { Solution } from "../../solution/solution.ts";
import { finalMark } from "../fingerprint.ts";
import type { ReadyChallenge } from "./assess.ts";
import { assessmentOf } from "./assess.ts";
import type { Entrant } from "./entrant.ts";
import { type FinalCases, judgeFinalCases } from "./final-rounds.ts";
import { stepFailureOnCase, stepFailureOnFinalCases, withScore } from "./further-steps.ts";
import { failureOnCase, type Manner } from "./one-case.ts";
import type { Assessment, SubmissionRecord } from "./record.ts";

/** All that is needed of a ranked submission. */
export interface Ranked {
  solution: Solution;
  record: Pick<SubmissionRecord, "convention">;
}

const entrantOf = (
  { runner, task, terms }: ReadyChallenge,
  { solution, record }: Ranked,
  lanes: number,
): Entrant => ({
  runner,
  task,
  solution,
  standing: terms.standing,
  hint: record.convention ?? undefined,
  lanes,
});

export async function assessFinal(
  ready: ReadyChallenge,
  ranked: Ranked,
  finals: FinalCases,
  lanes = 1,
): Promise<Assessment> {
  const entrant = entrantOf(ready, ranked, lanes);
  const own = await judgeFinalCases(entrant, finals);
  const judgement =
    (own.verdict === "pass" && (await stepFailureOnFinalCases(entrant, finals))) ||
    (await withScore(entrant, own));
  const assessment = await assessmentOf(ready, ranked.solution.language, judgement, { isConfirmed: true });
  // A worker's own contest.json may have another number.
  const final = finalMark({ finalCases: finals.count }, assessment.basis);
  return { ...assessment, reason: assessment.reason && `in final judging, ${assessment.reason}`, final };
}

/** What one input did to an entry that it broke. */
export interface Breakage extends Manner {
  assessment: Assessment;
}

/** Nothing if `item` does not break it. */
export async function assessOnCase(
  ready: ReadyChallenge,
  ranked: Ranked,
  item: Case,
  repeats?: Repeats,
): Promise<Breakage | undefined> {
  const entrant = entrantOf(ready, ranked, 1);
  const failure = (await failureOnCase(entrant, item, repeats)) ?? (await stepFailureOnCase(entrant, item));
  if (!failure) return undefined;
  const assessment = await assessmentOf(ready, ranked.solution.language, failure, { isConfirmed: true });
  return { assessment, answer: failure.answer, isByLimit: failure.isByLimit };
}
