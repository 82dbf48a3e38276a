import { setImmediate } from "node:timers/promises";
import { type Challenge, loadChallenge } from "../challenge/challenge.ts";
import { parOf } from "../challenge/code.ts";
import { freshSeed } from "../challenge/random.ts";
import { caseCount, Task } from "../challenge/task.ts";
import { type Contest, requireAllowed } from "../contest/contest.ts";
import { type Convention, conventionIn } from "../judge/convention.ts";
import { Course } from "../judge/course.ts";
import type { Judgement, JudgeOptions } from "../judge/judge.ts";
import { chooseLanguage } from "../languages/index.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import {
  type Prepared,
  type PrepareOptions,
  prepareToJudge,
  readSource,
  requireWithin,
} from "../solution/prepare.ts";
import { type Score, type Solution, scoreOf } from "../solution/solution.ts";
import { minifiedBytes, shorterForm } from "./minify-tip.ts";
import type { Timing } from "./timing.ts";

export interface CheckRequest extends PrepareOptions, Convention {
  challenge: string;
  /** Names the source, and gives its language unless `lang` does. `-` is stdin. */
  file: string;
  /** Used in place of the file's content. */
  source?: Uint8Array;
  lang?: string;
  /** Fresh by default. */
  seed?: string;
  /** `auto` by default. */
  sandbox?: SandboxMode;
  /** After a pass, time it against the reference. */
  time?: boolean;
  onProgress?: JudgeOptions["onProgress"];
}

export interface Report extends Judgement, Score {
  language: string;
  flags: string;
  par: number | null;
  notices: string[];
  /** The size of its minified form, where that is shorter and passes too. */
  minifiedBytes?: number;
  timing?: Timing;
}

/** A report, with the form of the solution that it is about. */
export interface Checked {
  report: Report;
  solution: Solution;
}

/** Everything that can refuse a request without running it. */
export async function takeIn(challenge: Challenge, request: CheckRequest): Promise<Prepared> {
  const { contest, limits } = challenge;
  const { file, source } = request;
  const content = source ? Buffer.from(source) : readSource(file);
  const language = chooseLanguage(file, request.lang, contest.languages);
  requireAllowed(contest, language);
  const prepared = await prepareToJudge(file, content, language, request);
  requireWithin(limits.sourceKiB, file, prepared.solution);
  return prepared;
}

function unparsed(task: Task, seed: string, message: string): Judgement {
  const cases = { passed: 0, total: caseCount(task.suite(seed)) };
  return { verdict: "compile-error", seed, cases, convention: null, failure: { message } };
}

export async function judgePrepared(
  course: Course,
  task: Task,
  prepared: Prepared,
  seeds: string[],
  options: JudgeOptions,
): Promise<Checked> {
  let { solution, notice, syntaxError } = prepared;
  let judgement = syntaxError
    ? unparsed(task, seeds[0] ?? "", syntaxError)
    : await course.judge(task, solution, seeds, options);
  const { untidied } = prepared;
  if (
    judgement.verdict !== "pass" &&
    untidied &&
    untidied.source.length <= task.challenge.limits.sourceKiB * 1024
  ) {
    // A hang has had its time already, so the second look is a quick one.
    const impatient = judgement.verdict === "timeout";
    const second =
      impatient && judgement.cases.passed > 0
        ? judgement
        : await course.judge(task, untidied, seeds, { ...options, terse: true, impatient });
    if (second.verdict === "pass") {
      [solution, judgement] = [untidied, second];
      notice = "The source passes only as it was saved, so every byte of it counts.";
    }
  }
  const { verdict, ...rest } = judgement;
  const report: Report = {
    verdict,
    language: solution.language.id,
    ...scoreOf(solution),
    flags: solution.flags,
    par: await parOf(task.challenge),
    ...rest,
    notices: [...course.notices, ...(notice ? [notice] : [])],
  };
  return { report, solution };
}

export function judgeOptionsOf(request: Convention & Pick<CheckRequest, "onProgress">): JudgeOptions {
  return { overrides: conventionIn(request), onProgress: request.onProgress };
}

/** Reads the request and gives `work` what judging it needs. The sandbox starts while the challenge loads. */
export async function withRequest<Result>(
  contest: Contest,
  request: CheckRequest,
  work: (course: Course, task: Task, prepared: Prepared, seed: string) => Promise<Result>,
): Promise<Result> {
  const challenge = loadChallenge(contest, request.challenge);
  const prepared = await takeIn(challenge, request);
  const { language } = prepared.solution;
  const seed = request.seed ?? freshSeed();
  const opening = Course.openFor(challenge, language, request.sandbox ?? "auto");
  const loading = Task.load(challenge).then(async (task) => {
    // Lets the sandbox start first. Any other language gets its cases while it compiles or starts.
    if (language.warmStart) await setImmediate().then(() => task.suite(seed));
    return task;
  });
  const [task, course] = await Promise.allSettled([loading, opening]);
  try {
    if (task.status === "rejected") throw task.reason;
    return await work(await opening, task.value, prepared, seed);
  } finally {
    if (course.status === "fulfilled") await course.value.close();
  }
}

// By then the cases are under way, and this thread has time to spare.
const PASSES_BEFORE_MINIFYING = 20;

/** Judges a solution, and records nothing. */
export function check(contest: Contest, request: CheckRequest): Promise<Report> {
  return withRequest(contest, request, async (course, task, prepared, seed) => {
    let shorter: Promise<Solution | undefined> | undefined;
    const onProgress = (passed: number, total: number) => {
      if (passed === PASSES_BEFORE_MINIFYING) shorter ??= shorterForm(prepared);
      request.onProgress?.(passed, total);
    };
    const options = judgeOptionsOf({ ...request, onProgress });
    const { report, solution } = await judgePrepared(course, task, prepared, [seed], options);
    if (report.verdict !== "pass") return report;
    report.minifiedBytes = await minifiedBytes(
      course,
      task,
      await (shorter ?? shorterForm(prepared)),
      report,
    );
    if (request.time)
      report.timing = await (await import("./timing.ts")).timeAgainstReference(course, task, solution, seed);
    return report;
  });
}
