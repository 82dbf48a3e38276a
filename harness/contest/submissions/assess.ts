// The second step of every submission: judging it. Nothing is read from solutions/ or written.

import { shownInput } from "../../challenge/cases.ts";
import type { Task } from "../../challenge/task.ts";
import { isLimitVerdict } from "../../judge/fault.ts";
import type { JudgeOptions } from "../../judge/judge.ts";
import type { Seeds } from "../../judge/judge-seeds.ts";
import type { Report } from "../../judge/report.ts";
import { judgePrepared } from "../../judge/report.ts";
import type { Language } from "../../languages/language.ts";
import type { Convention } from "../../model/convention.ts";
import type { Value } from "../../model/type.ts";
import type { Runner } from "../../runner/runner.ts";
import type { Prepared } from "../../solution/prepare.ts";
import { isWithin } from "../../solution/prepare.ts";
import type { ContestChallenge } from "../challenges.ts";
import type { Terms } from "../fingerprint.ts";
import { basisOf, verdictFingerprint } from "../fingerprint.ts";
import type { FurtherJudgement } from "./entrant.ts";
import { describeFailedCase } from "./failed-case.ts";
import { reasonOf } from "./reason.ts";
import type { Assessment, SubmissionRecord } from "./record.ts";

/** One challenge, ready to judge submissions. */
export interface ReadyChallenge {
  runner: Runner;
  challenge: ContestChallenge;
  terms: Terms;
  task: Task;
}

/** A solution with its assessment, and all else that storing it needs. */
export interface AssessedSolution {
  assessment: Assessment;
  /** Its `solution` is the form that counts. */
  prepared: Prepared;
  /** The fresh seed, if there was one. */
  seed?: string;
  overrides: Convention;
  /** The input that it failed, if that is one of the fixed cases, which anyone may see. */
  failedInput?: Value[];
  /** It was run again on what it had failed, and that failure no longer counts. */
  isCleared?: boolean;
  /** For a file in solutions/: how its content becomes the solution. */
  form?: Pick<SubmissionRecord, "tidied" | "bundle">;
}

/** `drawnBy` is the seed of the failing case, unless that is secret. `isConfirmed` means that it was run twice. */
export async function assessmentOf(
  { runner, challenge, terms, task }: ReadyChallenge,
  language: Language,
  judgement: FurtherJudgement & Pick<Report, "score">,
  { drawnBy, isConfirmed = false }: { drawnBy?: string; isConfirmed?: boolean },
): Promise<Assessment> {
  const { verdict, score, convention, failedCase } = judgement;
  // A broken limit may be the machine's doing, so one run proves nothing for later.
  const isProof = failedCase && (isConfirmed || !isLimitVerdict(verdict));
  return {
    convention,
    verdict,
    score,
    reason: reasonOf(judgement),
    hiddenCase: (failedCase && task.hidden.indexOf(failedCase) + 1) || undefined,
    failedOn: isProof ? describeFailedCase(challenge, task, language, failedCase, drawnBy) : undefined,
    toolchain: (await runner.toolchain(language)).version,
    fingerprint: verdictFingerprint(terms, language),
    basis: basisOf(terms, language),
    metHidden: task.hidden.length > 0,
  };
}

/** Judges on the standing seed, after a fresh `seed` if one is given. */
export async function assess(
  ready: ReadyChallenge,
  prepared: Prepared,
  { seed, ...options }: JudgeOptions & { seed?: string },
): Promise<AssessedSolution & { report: Report }> {
  const { runner, challenge, terms, task } = ready;
  const { language } = prepared.solution;
  const { sourceKiB } = challenge.limits;
  // Only a stored submission gets this far over the limit, which has been lowered since.
  const excess = isWithin(sourceKiB, prepared.solution)
    ? undefined
    : `over the limit of ${sourceKiB} KiB (sourceKiB)`;
  const seeds: Seeds = seed === undefined ? [terms.standing] : [seed, terms.standing];
  const toRun = { ...prepared, syntaxError: prepared.syntaxError ?? excess };
  const { report, solution, failedCase } = await judgePrepared(runner, task, toRun, seeds, options);
  const drawnBy = report.seed === terms.standing ? undefined : report.seed;
  const assessment = await assessmentOf(ready, language, { ...report, failedCase }, { drawnBy });
  return {
    report,
    assessment,
    prepared: { ...prepared, solution },
    seed,
    overrides: options.overrides ?? {},
    failedInput: failedCase?.origin === "fixed" ? shownInput(failedCase) : undefined,
  };
}
