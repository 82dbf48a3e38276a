import { availableParallelism } from "node:os";
import { addCases } from "../challenge/add-cases.ts";
import type { Case } from "../challenge/cases.ts";
import { freshSeed, seededRandom } from "../challenge/random.ts";
import { Task } from "../challenge/task.ts";
import { ChallengeState } from "../contest/challenge-state.ts";
import { loadChallenge, standingSeed } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { withSandbox } from "../contest/contest.ts";
import { withBoardLock } from "../contest/publish.ts";
import type { Submission } from "../contest/submissions/submission.ts";
import { InputError, MissingToolError } from "../errors.ts";
import { inParallel } from "../in-parallel.ts";
import { type Failure, failureOf } from "../judge/explain.ts";
import { withJudge } from "../judge/judge-seeds.ts";
import { failedStepOn, hasStepsOnCases } from "../judge/judge-solution.ts";
import { REPEATS } from "../judge/repeats.ts";
import { stress } from "../judge/stress.ts";
import type { Verdict } from "../model/verdict.ts";
import { Runner } from "../runner/runner.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import { byCodePoint } from "../text/phrases.ts";

export interface FuzzOptions {
  /** For all the entries together; 30 by default. */
  seconds?: number;
  /** Add each breaking input to cases.json. */
  save?: boolean;
  sandbox?: SandboxMode;
  onProgress?(file: string): void;
}

export interface Fuzzed {
  challenge: string;
  golfer: string;
  language: string;
  file: string;
  tried: number;
  failed: number;
  verdict: Verdict;
  /** On the smallest input that broke it. */
  failure?: Failure;
}

export interface FuzzReport {
  entries: Fuzzed[];
  saved: number;
  notices: string[];
}

async function fuzzCases(runner: Runner, task: Task, submission: Submission, deadline: number) {
  const { challenge, golfer, file, solution, record } = submission;
  const standing = await task.suite(standingSeed(task.challenge));
  // A driver for several functions is built for the calls known so far, so those cases are drawn once, beforehand.
  const drawn = task.commonSignatures ? undefined : await task.suite(freshSeed());
  const signatures = [...standing.signatures, ...(drawn?.signatures ?? [])];
  const options = { hint: record.convention ?? undefined, terse: true, lanes: 1, repeats: REPEATS.none };
  return withJudge(runner, task, solution, signatures, options, async (judge) => {
    const about = { challenge, golfer, language: solution.language.id, file };
    const first = await judge.judge({ ...standing, random: standing.random.slice(0, 8), hidden: [] });
    if (first.verdict !== "pass")
      return { fuzzed: { ...about, tried: 1, failed: 1, verdict: first.verdict, failure: first.failure } };
    const { tried, failed, smallest } = await stress(
      judge,
      async () => seededRandom(freshSeed()).shuffle((drawn ?? (await task.suite(freshSeed()))).random),
      deadline,
    );
    // Another convention may pass that input and all the rest, and then the entry stands.
    const again = smallest && (await judge.judge({ ...standing, fixed: [smallest.item, ...standing.fixed] }));
    const isRescued =
      again?.verdict === "pass" && JSON.stringify(again.convention) !== JSON.stringify(first.convention);
    if (!smallest || isRescued) return { fuzzed: { ...about, tried, failed: 0, verdict: "pass" as const } };
    return {
      fuzzed: {
        ...about,
        tried,
        failed,
        verdict: smallest.verdict,
        failure: await failureOf(smallest, task),
      },
      breaker: smallest.item,
    };
  });
}

/** Where the challenge adds steps, such as variants, those get half of the time, and at least one suite. */
async function fuzzEntry(
  runner: Runner,
  task: Task,
  submission: Submission,
  deadline: number,
): Promise<{ fuzzed: Fuzzed; breaker?: Case }> {
  if (!hasStepsOnCases(task)) return fuzzCases(runner, task, submission, deadline);
  const own = await fuzzCases(runner, task, submission, (performance.now() + deadline) / 2);
  const { fuzzed } = own;
  if (fuzzed.verdict !== "pass") return own;
  const { solution, record } = submission;
  const options = { hint: record.convention ?? undefined, lanes: 1 };
  const toJudge = { host: runner, task, solution, seeds: [standingSeed(task.challenge)] as const, options };
  do {
    const failed = await failedStepOn(toJudge, (await task.suite(freshSeed())).random);
    if (!failed) continue;
    const { verdict, failure, failedCase } = failed;
    return { fuzzed: { ...fuzzed, failed: 1, verdict, failure }, breaker: failedCase };
  } while (performance.now() < deadline);
  return own;
}

/** Hunts for inputs that break ranked entries. */
export async function fuzz(given: Contest, ids: string[], options: FuzzOptions = {}): Promise<FuzzReport> {
  const { seconds = 30, sandbox = "required" } = options;
  const contest = withSandbox(given, sandbox);
  if (!(seconds > 0 && seconds <= 86_400))
    throw new InputError("--seconds must be a number above 0, up to 86400.");
  const fields = ids
    .map((id) => loadChallenge(contest, id))
    .map((challenge) => ({ challenge, ranked: new ChallengeState(challenge, null).rankedSubmissions() }));
  const runner = await Runner.open(contest);
  const report: FuzzReport = { entries: [], saved: 0, notices: runner.notices };
  const end = performance.now() + seconds * 1000;
  let left = fields.flatMap(({ ranked }) => ranked).length;
  for (const { challenge, ranked } of fields.filter(({ ranked }) => ranked.length > 0)) {
    const task = await Task.load(challenge);
    if (!task.hasGenerator) {
      report.notices.push(`${challenge.id}: skipped, since it has no generator to draw inputs from.`);
      left -= ranked.length;
      continue;
    }
    const breakers: Case[] = [];
    const width = Math.min(availableParallelism(), ranked.length);
    await inParallel(ranked, width, async (submission) => {
      const share = ((end - performance.now()) * Math.min(width, left)) / left--;
      options.onProgress?.(submission.file);
      try {
        const { fuzzed, breaker } = await fuzzEntry(runner, task, submission, performance.now() + share);
        report.entries.push(fuzzed);
        if (breaker) breakers.push(breaker);
      } catch (error) {
        if (!(error instanceof MissingToolError)) throw error;
        report.notices.push(`${submission.file}: skipped. ${error.message}`);
      }
    });
    if (options.save) report.saved += await withBoardLock(contest, () => addCases(task, breakers));
  }
  report.entries.sort((a, b) => byCodePoint(a.file, b.file));
  return report;
}
