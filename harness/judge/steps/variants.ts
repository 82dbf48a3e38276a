// Judges the sources that a challenge makes from a solution. Each runs in sandboxes of its own, so none can help another.

import type { Case } from "../../challenge/cases.ts";
import { asSourceText } from "../../challenge/hook-results.ts";
import { MAX_VARIANTS, type VariantCode } from "../../challenge/variant-code.ts";
import { SolutionError } from "../../errors.ts";
import { inParallel } from "../../in-parallel.ts";
import { once } from "../../once.ts";
import type { Code } from "../../session/session.ts";
import { clip, grouped } from "../../text/phrases.ts";
import { latin1Of } from "../../text/utf8.ts";
import { variantName } from "../failed-variant.ts";
import type { Judgement, JudgeOptions } from "../judge.ts";
import { judgeSeeds, type Seeds } from "../judge-seeds.ts";
import { REPEATS } from "../repeats.ts";
import { type TaskToJudge, taskWith } from "../task.ts";
import type { JudgeEarlier, Passed, Step } from "./step.ts";
import { expecting, sharedCaseMs, shareOf, shareOfRepeats, withLimits, withSuites } from "./variant-tasks.ts";

const TOO_MANY = `has more variants than the limit of ${grouped(MAX_VARIANTS)}. A shorter source has fewer`;
const MAX_SHOWN_SOURCE = 20_000;
/** A variant that ran out of a shortened time has failed only if the solution itself is this many times quicker. */
const SLOWER_BY = 4;
/** Enough to find a convention by. */
const FEW_CASES = 8;
const LEAST_SUITE = 100;

/** A variant, with its place in the challenge's list. */
interface Listed extends VariantCode {
  number: number;
}

/** Gives how a variant failed to do what it must, or nothing. */
type Trial = (variant: Listed) => Promise<Judgement | undefined>;

const keyOf = ({ language, source, expected, mustFail = false }: Code & Partial<VariantCode>) =>
  JSON.stringify([language.id, latin1Of(source), expected, mustFail]);

/** Leaves out each that repeats an earlier one, or the solution itself. */
function distinct(all: readonly VariantCode[], solution: Code): Listed[] {
  const seen = new Set([keyOf(solution)]);
  return all
    .map((variant, index) => ({ ...variant, number: index + 1 }))
    .filter((variant) => seen.size < seen.add(keyOf(variant)).size);
}

const failing = (judgement: Judgement, verdict: Judgement["verdict"], message: string): Judgement => ({
  ...judgement,
  verdict,
  failure: { message },
});

/** The variants of one solution that has passed. */
class Variants {
  private readonly lanes: number;

  constructor(
    private readonly passed: Passed,
    private readonly judgeEarlier: JudgeEarlier,
    /** How many the challenge listed. */
    private readonly count: number,
    private readonly toRun: readonly Listed[],
  ) {
    this.lanes = passed.options.lanes ?? passed.host.lanes;
  }

  private async judge(variant: Listed, task: TaskToJudge, seeds: Seeds, options: JudgeOptions) {
    const { host, solution, judgement } = this.passed;
    const isAlike = variant.language.id === solution.language.id;
    const hint = (isAlike && judgement.convention) || undefined;
    const lanes = Math.max(1, Math.floor(this.lanes / this.toRun.length));
    const toJudge = {
      host,
      task: variant.expected === undefined ? task : expecting(task, variant.expected),
      solution: variant,
      seeds: variant.expected === undefined ? seeds : ([seeds[0]] as const),
      options: { ...options, hint, lanes },
    };
    return this.judgeEarlier(toJudge).catch((error) => {
      // There is no way to call this source at all.
      if (error instanceof SolutionError) return failing(judgement, "error", error.message);
      throw error;
    });
  }

  private shareOf(cases: readonly Case[], variant: Listed): readonly Case[] {
    const sharing = this.toRun.filter(({ mustFail }) => !mustFail);
    const { kind } = this.passed.judgement.convention ?? {};
    return shareOf(cases, { index: sharing.indexOf(variant), count: sharing.length, kind });
  }

  private readonly mustPass: Trial = async (variant) => {
    const { task, seeds, options } = this.passed;
    const { terse, maxTimeouts, repeats = REPEATS.stored } = options;
    const shared = withSuites(task, (suite) => ({ ...suite, random: this.shareOf(suite.random, variant) }));
    const own = { terse, maxTimeouts, repeats: shareOfRepeats(repeats, this.toRun.length) };
    const judgement = await this.judge(variant, shared, seeds, own);
    return judgement.verdict === "pass" ? undefined : judgement;
  };

  private get shortMs(): number {
    const count = this.toRun.filter(({ mustFail }) => mustFail).length;
    return sharedCaseMs(this.passed.task.challenge.limits, count);
  }

  private readonly isSolutionQuick = once(async () => {
    const { host, task, solution, judgement } = this.passed;
    const hurried = withLimits(task, { caseMs: Math.ceil(this.shortMs / SLOWER_BY) });
    const options = { only: judgement.convention ?? {}, terse: true, lanes: 1 };
    return (await judgeSeeds(host, hurried, solution, [judgement.seed], options)).verdict === "pass";
  });

  private readonly mustFail: Trial = async (variant) => {
    const { task, seeds, options, judgement } = this.passed;
    const own = { terse: true, maxTimeouts: 1, repeats: options.repeats };
    const { shortMs } = this;
    let { verdict } = await this.judge(variant, withLimits(task, { caseMs: shortMs }), seeds, own);
    if (verdict === "timeout" && shortMs < task.challenge.limits.caseMs && !(await this.isSolutionQuick()))
      ({ verdict } = await this.judge(variant, task, seeds, own));
    return verdict === "pass" ? failing(judgement, "wrong", "passes, but must not") : undefined;
  };

  /** The report keeps the solution's own convention, which is what its record is about. */
  private named(variant: Listed, failed: Judgement): Judgement {
    const { number, note, language } = variant;
    const { solution, judgement } = this.passed;
    const source = clip(asSourceText(variant).text, MAX_SHOWN_SOURCE);
    const shown = { number, count: this.count, note, language: language.id, source };
    const message = `${variantName(shown, solution.language.id)}: ${failed.failure?.message}`;
    const failure = { ...failed.failure, message, variant: shown };
    return { ...failed, cases: judgement.cases, convention: judgement.convention, failure };
  }

  /** Several run at once, and the failure is that of the first in the list, whichever ended first. */
  private async firstFailure(trial: Trial): Promise<Judgement | undefined> {
    let first: { index: number; judgement: Judgement } | undefined;
    let done = 0;
    await inParallel([...this.toRun.entries()], this.lanes, async ([index, variant]) => {
      const failed = first ? undefined : await trial(variant);
      if (!first && !failed) this.passed.options.onProgress?.(++done, this.toRun.length, "variants");
      if (failed && (!first || index < first.index))
        first = { index, judgement: this.named(variant, failed) };
    });
    return first?.judgement;
  }

  failure(): Promise<Judgement | undefined> {
    return this.firstFailure((variant) =>
      variant.mustFail ? this.mustFail(variant) : this.mustPass(variant),
    );
  }

  /** The cases come in suites of the challenge's own size, since its limits are meant for that. */
  async failureOn(cases: readonly Case[]): Promise<Judgement | undefined> {
    const { task, judgement } = this.passed;
    const usual = await task.suite(judgement.seed);
    const size = Math.max(usual.random.length, LEAST_SUITE);
    const fixed = usual.fixed.length > 0 ? usual.fixed : usual.random.slice(0, FEW_CASES);
    return this.firstFailure(async (variant) => {
      const share = this.shareOf(cases, variant);
      const [, ...later] = Array.from({ length: Math.ceil(share.length / size) }, (_, at) =>
        String(at * size),
      );
      const further = taskWith(task, {
        async suite(start) {
          const random = share.slice(Number(start), Number(start) + size);
          const signatures = [...new Set([...usual.signatures, ...random.map(({ signature }) => signature)])];
          return { ...usual, fixed, random, hidden: [], signatures };
        },
      });
      const result = await this.judge(variant, further, ["0", ...later], {
        terse: true,
        repeats: REPEATS.none,
      });
      return result.verdict === "pass" ? undefined : result;
    });
  }
}

export const variants: Step = {
  appliesTo: (task) => task.has("variants"),
  async run(passed, judgeEarlier) {
    const { task, solution, judgement } = passed;
    const all = await task.variants(solution);
    if (all === "too many") return failing(judgement, "wrong", TOO_MANY);
    const failure = await new Variants(passed, judgeEarlier, all.length, distinct(all, solution)).failure();
    return failure ?? { ...judgement, variants: all.length };
  },
  async onCases(passed, cases, judgeEarlier) {
    const { task, solution, judgement } = passed;
    const all = await task.variants(solution);
    if (all === "too many") return failing(judgement, "wrong", TOO_MANY);
    // No further case can make a variant pass, and one with an answer of its own takes no input.
    const toRun = distinct(all, solution).filter(
      ({ mustFail, expected }) => !mustFail && expected === undefined,
    );
    return (await new Variants(passed, judgeEarlier, all.length, toRun).failureOn(cases)) ?? judgement;
  },
};
