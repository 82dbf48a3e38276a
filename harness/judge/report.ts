import type { Case } from "../challenge/cases.ts";
import { kindOf } from "../challenge/kinds/index.ts";
import { caseCount } from "../challenge/suite.ts";
import { SolutionError } from "../errors.ts";
import { whyOnlyPrograms } from "../languages/plans.ts";
import { readingOf } from "../model/convention.ts";
import type { Host } from "../session/session.ts";
import { strangerNotice } from "../solution/code-page.ts";
import type { Prepared } from "../solution/prepare.ts";
import type { Score, Solution } from "../solution/solution.ts";
import { scoreOf } from "../solution/solution.ts";
import type { Alternative } from "./alternatives.ts";
import type { Judgement, JudgeOptions } from "./judge.ts";
import type { Seeds } from "./judge-seeds.ts";
import { judgeSolution } from "./judge-solution.ts";
import type { TaskToJudge } from "./task.ts";

/** Median wall-clock time for all the cases in the sandbox, the judge's own work included. It never affects a rank. */
export interface Timing {
  solutionMs: number;
  /** Null where there is no reference. */
  referenceMs: number | null;
}

export interface Report extends Omit<Judgement, "failedCase" | "hasFailedStep">, Score {
  language: string;
  flags: string;
  par: number | null;
  /** With a `score`: what it counts, and how many cases it was taken on. */
  unit?: string;
  scoredOn?: { fixed: number; hidden: number };
  notices: string[];
  /** The size of its minified form, where that is shorter and passes too. */
  minifiedBytes?: number;
  timing?: Timing;
  /** After a failure, another way to run it that passes. */
  alternative?: Alternative;
  /** After an error, advice if the source seems to need a newer version of its language. */
  versionHint?: string;
}

/** A report, with the form of the solution that it is about. */
export interface SolutionReport {
  report: Report;
  solution: Solution;
  /** The case that it failed. It may be hidden, so it is no part of the report. */
  failedCase?: Case;
}

async function unparsed(task: TaskToJudge, seed: string, message: string): Promise<Judgement> {
  const cases = { passed: 0, total: caseCount(await task.suite(seed)) };
  return { verdict: "compile-error", seed, cases, convention: null, failure: { message } };
}

/** After the tidied source has `failed`, the judgement on the file as it was saved, if that passes. */
async function passAsSaved(
  host: Host,
  task: TaskToJudge,
  untidied: Solution,
  seeds: Seeds,
  failed: Judgement,
  options: JudgeOptions,
): Promise<Judgement | undefined> {
  const isTimeout = failed.verdict === "timeout";
  // One that timed out after right answers is slow, and would be as slow with its final newline.
  if (
    untidied.source.length > task.challenge.limits.sourceKiB * 1024 ||
    (isTimeout && failed.cases.passed > 0)
  )
    return undefined;
  // If this fails too, the report is about the tidied source, so the golfer is not told where this one sticks.
  const quiet: JudgeOptions = { ...options, terse: true, onStuck: undefined, onDeferred: undefined };
  // Every convention may hang again, so after a timeout only the one that fitted best is tried.
  if (isTimeout && failed.convention)
    quiet.only = { ...failed.convention, ...readingOf(options.overrides ?? {}) };
  if (isTimeout && options.maxTimeouts !== undefined) quiet.maxTimeouts = 0;
  const judgement = await judgeSolution(host, task, untidied, seeds, quiet).catch((error) => {
    // The saved file may not define the function that the tidied one did.
    if (quiet.only && error instanceof SolutionError) return undefined;
    throw error;
  });
  return judgement?.verdict === "pass" ? judgement : undefined;
}

async function scoreDetails(task: TaskToJudge, { score, seed }: Judgement) {
  if (score === undefined) return undefined;
  const { fixed, hidden } = await task.suite(seed);
  return { unit: task.challenge.unit, scoredOn: { fixed: fixed.length, hidden: hidden.length } };
}

export async function judgePrepared(
  host: Host,
  task: TaskToJudge,
  prepared: Prepared,
  seeds: Seeds,
  options: JudgeOptions,
): Promise<SolutionReport> {
  let { solution, notice, syntaxError, untidied } = prepared;
  let judgement = syntaxError
    ? await unparsed(task, seeds[0], syntaxError)
    : await judgeSolution(host, task, solution, seeds, options);
  // If only the counts of its results were wrong it lacks no newline, and a second sample would be a second chance.
  const hasFailedSample =
    judgement.hasFailedStep && kindOf(task.challenge).usesOutcomes && !judgement.failure?.variant;
  if (judgement.verdict !== "pass" && untidied && !hasFailedSample) {
    const asSaved = await passAsSaved(host, task, untidied, seeds, judgement, options);
    if (asSaved) {
      [solution, judgement] = [untidied, asSaved];
      notice = "The source passes only as it was saved, so every byte of it counts.";
    }
  }
  const { verdict, failedCase, hasFailedStep, notices = [], ...rest } = judgement;
  const onlyPrograms = whyOnlyPrograms(solution.language, task.commonSignatures ?? []);
  const stranger = strangerNotice(solution.source, solution.language.codePage);
  const report: Report = {
    verdict,
    language: solution.language.id,
    ...scoreOf(solution),
    flags: solution.flags,
    par: await task.par(),
    ...rest,
    ...(await scoreDetails(task, judgement)),
    notices: [
      ...host.notices,
      ...notices,
      ...task.notices,
      ...[notice, stranger, onlyPrograms].flatMap((line) => line || []),
    ],
  };
  // A later seed is secret.
  const mayAdvise = verdict !== "pass" && !syntaxError && !hasFailedStep && judgement.seed === seeds[0];
  if (mayAdvise && options.alternativesIn && solution.language.alternatives) {
    const { passingAlternative } = await import("./alternatives.ts");
    const alternative = await passingAlternative(host, task, solution, judgement, options);
    if (alternative) report.alternative = alternative;
  }
  if (mayAdvise && !report.alternative && solution.language.features) {
    const { newerVersionHint } = await import("./newer-version.ts");
    const hint = await newerVersionHint(host, solution, judgement);
    if (hint) report.versionHint = hint;
  }
  return { report, solution, failedCase };
}
