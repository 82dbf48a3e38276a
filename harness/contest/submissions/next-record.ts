// The third step of every submission: the record that it gets, given all that is known of it already.

import type { ContestChallenge } from "../challenges.ts";
import { hasHiddenFiles } from "../hidden-cases.ts";
import { isEarly, isLate } from "./admit.ts";
import type { AssessedSolution } from "./assess.ts";
import { failureStands } from "./failed-case.ts";
import type { Arrival, Assessment, SubmissionRecord } from "./record.ts";
import { assessmentIn, identityOf, termsIn } from "./record.ts";

export interface History {
  golfer: string;
  /** Left out when nothing was sent, and it is only judged again. */
  arrival?: Arrival;
  /** Records of the same submission, under any name, rejected or not. */
  earlier: readonly SubmissionRecord[];
  /** One among those whose verdict stays, whatever the latest is. */
  settled?: SubmissionRecord;
}

/** The first time counts, but one from before the opening or after the close gives way to any that is not. */
function firstArrival(challenge: ContestChallenge, { arrival, earlier }: History): Arrival {
  const all: Arrival[] = arrival ? [...earlier, arrival] : [...earlier];
  const isBarred = (each: Arrival) => Number(isEarly(challenge, each) || isLate(challenge, each));
  all.sort((a, b) => isBarred(a) - isBarred(b) || Date.parse(a.submitted) - Date.parse(b.submitted));
  const { submitted, arrived } = all[0] as Arrival;
  return { submitted, arrived };
}

async function lastingAssessment(
  challenge: ContestChallenge,
  { assessment, prepared, isCleared }: AssessedSolution,
  { arrival, earlier, settled }: History,
): Promise<Assessment> {
  const kept = settled ?? earlier.find(({ metHidden }) => metHidden && !hasHiddenFiles(challenge));
  if (kept) return kept;
  for (const record of isCleared ? [] : earlier)
    if (await failureStands(challenge, prepared.solution.language, record, assessment))
      return { ...record, ...termsIn(assessment) };
  const { verdict, failedOn, fingerprint } = assessment;
  if (verdict === "pass") {
    // Final judging met these cases and many more, so passing these again undoes nothing.
    const isFinal = (each: Assessment) =>
      each.verdict === "pass" && each.final && each.fingerprint === fingerprint;
    // A solution that draws on chance must not get a new try at its score by being sent again.
    const isSame = (each: Assessment) => each.verdict === "pass" && each.fingerprint === fingerprint;
    const score = (arrival && earlier.find(isSame)?.score) ?? assessment.score;
    return earlier.find(isFinal) ?? { ...assessment, score };
  }
  const passedBefore = earlier.some((each) => each.verdict === "pass" || each.failedOn?.passedBefore);
  return failedOn && passedBefore ? { ...assessment, failedOn: { ...failedOn, passedBefore } } : assessment;
}

export async function nextRecord(
  challenge: ContestChallenge,
  assessed: AssessedSolution,
  history: History,
): Promise<SubmissionRecord> {
  const { golfer, earlier } = history;
  const { solution } = assessed.prepared;
  return {
    ...identityOf({ challenge: challenge.id, golfer }, solution),
    language: solution.language.id,
    flags: solution.flags,
    ...firstArrival(challenge, history),
    ...assessed.form,
    ...assessmentIn(await lastingAssessment(challenge, assessed, history)),
    disqualified: earlier.find(({ disqualified }) => disqualified)?.disqualified,
  };
}
