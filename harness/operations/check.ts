import { freshSeed } from "../challenge/random.ts";
import { Task } from "../challenge/task.ts";
import { type ContestChallenge, loadChallenge } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { withSandbox } from "../contest/contest.ts";
import { accept } from "../contest/submissions/accept.ts";
import { HarnessError } from "../errors.ts";
import { type JudgeOptions, QUICK_ANSWER } from "../judge/judge.ts";
import type { Report } from "../judge/report.ts";
import { judgePrepared } from "../judge/report.ts";
import { chooseLanguage } from "../languages/index.ts";
import { type Convention, conventionIn } from "../model/convention.ts";
import { Runner } from "../runner/runner.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import type { Prepared, PrepareOptions } from "../solution/prepare.ts";
import { minifiedBytes, shorterForm } from "./minify-tip.ts";
import { joinNotices, openSource, requireLanguage } from "./posted.ts";

export interface CheckRequest extends PrepareOptions, Convention {
  challenge: string;
  /** Names the source, and gives its language unless `lang` does. `-` is stdin. It may be a post or a link. */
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
  onStuck?: JudgeOptions["onStuck"];
  onDeferred?: JudgeOptions["onDeferred"];
}

/** The challenge that a request names, under the request's sandbox mode. */
export const challengeFor = (
  contest: Contest,
  { challenge, sandbox = "auto" }: Pick<CheckRequest, "challenge" | "sandbox">,
) => loadChallenge(withSandbox(contest, sandbox), challenge);

/** A request that is ready to judge. */
export interface TakenIn extends Prepared {
  isPosted: boolean;
}

/** `auto` runs a golfer's own file without a sandbox if it must, but never a post or a link. */
export function requireSandboxFor({ isPosted }: { isPosted?: boolean }, { sandboxProblem }: Runner): void {
  if (!isPosted || !sandboxProblem) return;
  throw new HarnessError(
    `No sandbox: ${sandboxProblem}. A post or a link may hold a stranger's code, which could read or change your files. If you have read the code and trust it, --sandbox off runs it.`,
  );
}

/** Everything that can refuse a request without running it. */
export async function takeIn(challenge: ContestChallenge, given: CheckRequest): Promise<TakenIn> {
  const { contest } = challenge;
  const opened = await openSource(given, contest.languages);
  requireLanguage(opened, contest.languages);
  const { request, notice } = opened;
  const { file } = request;
  const language = chooseLanguage(file, request.lang, contest.languages, challenge.allowed);
  const prepared = await accept(challenge, { ...request, language });
  return { ...prepared, notice: joinNotices(notice, prepared.notice), isPosted: opened.isPosted === true };
}

/** Given the `challenge`, a failure is also tried in the other ways that it allows. */
export function judgeOptionsOf(
  request: Convention & Pick<CheckRequest, "onProgress" | "onStuck" | "onDeferred">,
  challenge?: ContestChallenge,
): JudgeOptions {
  return {
    overrides: conventionIn(request),
    onProgress: request.onProgress,
    onStuck: request.onStuck,
    onDeferred: request.onDeferred,
    alternativesIn: challenge?.allowed,
  };
}

/** Reads the request and gives `work` what judging it needs. The sandbox starts while the challenge loads. */
export async function withRequest<Result>(
  challenge: ContestChallenge,
  request: CheckRequest,
  work: (runner: Runner, task: Task, prepared: Prepared, seed: string) => Promise<Result>,
): Promise<Result> {
  const prepared = await takeIn(challenge, request);
  const seed = request.seed ?? freshSeed();
  const { workspace } = challenge;
  const loading = Task.load(challenge, seed);
  const opening = Runner.open(workspace).then(async (runner) => {
    requireSandboxFor(prepared, runner);
    // Judging meets any failure again, and reports it.
    await runner.warmDriver(prepared.solution.language, challenge).catch(() => {});
    return runner;
  });
  const [task, runner] = await Promise.allSettled([loading, opening]);
  try {
    if (task.status === "rejected") throw task.reason;
    return await work(await opening, task.value, prepared, seed);
  } finally {
    await Promise.all([
      runner.status === "fulfilled" && runner.value.close(),
      task.status === "fulfilled" && task.value.rest(),
    ]);
  }
}

/** Judges a solution, and records nothing. */
export async function check(contest: Contest, request: CheckRequest): Promise<Report> {
  const challenge = challengeFor(contest, request);
  const work = async (runner: Runner, task: Task, prepared: Prepared, seed: string) => {
    const options = { ...judgeOptionsOf(request, challenge), ...QUICK_ANSWER };
    const { report, solution } = await judgePrepared(runner, task, prepared, [seed], options);
    if (report.verdict !== "pass") return report;
    report.minifiedBytes = await minifiedBytes(runner, task, await shorterForm(prepared), report);
    if (request.time)
      report.timing = await (await import("./timing.ts")).timeAgainstReference(runner, task, solution, seed);
    return report;
  };
  return withRequest(challenge, request, work);
}
