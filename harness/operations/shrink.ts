import { isUtf8 } from "node:buffer";
import { existsSync, type Stats, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Suite } from "../challenge/suite.ts";
import type { Task } from "../challenge/task.ts";
import type { Contest } from "../contest/contest.ts";
import { InputError, SolutionError } from "../errors.ts";
import { writeAtomic } from "../files/atomic.ts";
import { QUICK_ANSWER } from "../judge/judge.ts";
import { withJudge } from "../judge/judge-seeds.ts";
import { judgePrepared } from "../judge/report.ts";
import type { Convention } from "../model/convention.ts";
import { conventionIn } from "../model/convention.ts";
import type { Runner } from "../runner/runner.ts";
import { FreshCases } from "../shrink/fresh-cases.ts";
import { Screen } from "../shrink/screen.ts";
import type { Measure, Progress, Proved, Step } from "../shrink/shrinker.ts";
import { canSettleGuesses, NotPassingError, Shrinker } from "../shrink/shrinker.ts";
import { casesThatOriginalPasses } from "../shrink/source-cases.ts";
import { sourceInputs } from "../shrink/source-inputs.ts";
import { StepsCheck } from "../shrink/steps-check.ts";
import { familyOf, withSyntax } from "../shrink/syntax/index.ts";
import type { Size } from "../solution/count.ts";
import type { Solution } from "../solution/solution.ts";
import { scoreOf, sourceText } from "../solution/solution.ts";
import type { CheckRequest } from "./check.ts";
import { challengeFor, withRequest } from "./check.ts";

export interface ShrinkRequest extends Omit<CheckRequest, "onProgress" | "seed" | "time"> {
  /** Where to write the result, each time that a shorter one is proved. Never the source's own file. */
  out?: string;
  /** For the search; 60 by default. Proofs take what they need besides. */
  seconds?: number;
  /** The most variants to run; by default only the time limits them. */
  variants?: number;
  /** `bytes` by default. */
  by?: Measure;
  /** Ends the search. The best so far is still proved, and is the result. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface ShrinkReport extends Size {
  by: Measure;
  /** The source's size, in the unit of `by`. */
  before: number;
  /** On a challenge with `score.*`: the result's score, which is never worse than the source's. */
  score?: number;
  scoreBefore?: number;
  steps: Step[];
  /** The result as text, or null if it is not UTF-8. */
  source: string | null;
  sourceBase64: string;
  convention: Convention | null;
  /** What it passed: `random` counts different inputs, among `drawn` that the generator gave. */
  cases: { fixed: number; random: number; drawn: number };
  /** How many variants were run, and how long the search took without its proofs. */
  variants: number;
  searchMs: number;
  /** Whether the search ended because it had nothing left to try. */
  isExhausted: boolean;
  notices: string[];
}

const DEFAULT_SECONDS = 60;

function requireSeparate(file: string, out: string): void {
  const [source, target] = [file, out].map((path) => statIfPresent(path));
  if (target?.isDirectory() || out === "" || out === "-")
    throw new InputError(`--out "${out}" is not a file. Name the file to write.`);
  if (resolve(file) === resolve(out) || (source && source.ino === target?.ino && source.dev === target.dev))
    throw new InputError(`--out ${out} is the source itself, which is never overwritten. Name another file.`);
}

function statIfPresent(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}

function limitsOf({ seconds = DEFAULT_SECONDS, variants = Infinity }: ShrinkRequest) {
  if (!(seconds > 0 && seconds <= 86_400))
    throw new InputError("--seconds must be a number above 0, up to 86400.");
  if (!(variants >= 1)) throw new InputError("--variants must be a number, 1 or more.");
  return { seconds, maxVariants: variants };
}

function noticesFor(task: Task, { language }: Solution): string[] {
  if (canSettleGuesses(task)) return [];
  const lack = `${task.challenge.id} has ${task.has("outcomes") ? "random results" : "no generator"}, so a guess cannot be tested`;
  return familyOf(language)
    ? [`${lack}: only rules that keep the meaning were applied.`]
    : [`${lack}, and ${language.name} has no rules that keep the meaning: nothing was tried.`];
}

/** The attempt with which the original passes the screen's cases, and the further cases that its own source suggests. */
function studyOriginal(runner: Runner, task: Task, solution: Solution, suite: Suite, convention: Convention) {
  const inputs = task.hasGenerator ? sourceInputs(task, suite, sourceText(solution.source)) : [];
  const signatures = [...suite.signatures, ...inputs.map(({ signature }) => signature)];
  return withJudge(runner, task, solution, signatures, { only: convention, terse: true }, async (judge) => {
    const judgement = await judge.judge({ ...suite, random: suite.random.slice(0, task.challenge.random) });
    const { passing } = judge;
    if (!passing) throw new NotPassingError(judgement, true);
    return { passing, suggested: await casesThatOriginalPasses(task, passing, inputs) };
  });
}

/** Finds a shorter form of a passing solution, and proves it. */
export async function shrink(contest: Contest, request: ShrinkRequest): Promise<ShrinkReport> {
  const { out, by = "bytes", signal, onProgress, ...rest } = request;
  const limits = limitsOf(request);
  if (out !== undefined) requireSeparate(request.file, out);
  return withRequest(challengeFor(contest, request), rest, async (runner, task, prepared, seed) => {
    const overrides = conventionIn(request);
    const { report, solution } = await judgePrepared(runner, task, prepared, [seed], {
      overrides,
      ...QUICK_ANSWER,
    });
    if (report.verdict !== "pass") throw new NotPassingError(report);
    const before = report[by];
    if (before === null)
      throw new SolutionError(
        `${request.file} is not UTF-8, so it has no characters to count. Leave out --by.`,
      );
    const cases = new FreshCases(task);
    const suite = await cases.forScreen();
    const { passing, suggested } = await studyOriginal(
      runner,
      task,
      solution,
      suite,
      report.convention ?? {},
    );
    cases.add(suggested);
    const screen = await Screen.open(runner, task, { ...suite, suggested }, solution, passing);
    const onProved = (proved: Proved) => out !== undefined && writeAtomic(out, proved.solution.source);
    const stepsCheck = new StepsCheck(runner, task, overrides, { solution, report });
    const options = { ...limits, by, overrides, stepsCheck, signal, onProgress, onProved };
    try {
      return await withSyntax(runner, solution.language, sourceText(solution.source), async (syntax) => {
        const { entry, style } = passing.candidate.convention;
        const shrinker = new Shrinker(
          runner,
          task,
          solution,
          { entry, style },
          cases,
          screen,
          syntax,
          options,
        );
        const { solution: shortest, steps, convention } = await shrinker.run();
        const { bytes, chars } = scoreOf(shortest);
        return {
          by,
          before,
          bytes,
          chars,
          score: stepsCheck.scoreOf(shortest),
          scoreBefore: report.score,
          steps,
          source: isUtf8(shortest.source) ? shortest.source.toString() : null,
          sourceBase64: shortest.source.toString("base64"),
          convention,
          cases: { fixed: task.fixed.length, random: cases.different, drawn: cases.drawn },
          variants: screen.count,
          searchMs: Math.round(shrinker.searchMs),
          isExhausted: shrinker.isExhausted,
          notices: [...report.notices, ...noticesFor(task, solution)],
        };
      });
    } finally {
      await screen.close();
    }
  });
}
