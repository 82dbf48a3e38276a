import { type Case, shownInput } from "../challenge/cases.ts";
import { kindOf } from "../challenge/kinds/index.ts";
import { ONLY_A_LITERAL } from "../challenge/kinds/quine.ts";
import { caseCount, type Suite } from "../challenge/suite.ts";
import type { Language } from "../languages/language.ts";
import { type Convention, conventionIn, readingOf } from "../model/convention.ts";
import type { Value } from "../model/type.ts";
import type { Verdict } from "../model/verdict.ts";
import type { Code } from "../session/session.ts";
import { asUtf8 } from "../solution/code-page.ts";
import type { Attempt, Listener } from "./attempt.ts";
import { bestFit } from "./best-fit.ts";
import { probesOf } from "./case-order.ts";
import { type Builds, type Choice, choiceOf, conventionList } from "./convention-list.ts";
import { cutShortNote } from "./cut-short.ts";
import { explained, type Failure, failureOf } from "./explain.ts";
import { Grader } from "./grading.ts";
import type { Result, Suites } from "./judging.ts";
import { REPEATS, type Repeats } from "./repeats.ts";
import { ConventionSearch } from "./search.ts";
import type { TaskToJudge } from "./task.ts";
import { echoesSource, nothingToTry, usableAmong } from "./usable-plans.ts";

export interface Judgement {
  verdict: Verdict;
  seed: string;
  cases: { passed: number; total: number };
  /** The one that passed, or that fitted best; null if the solution could not be called at all. */
  convention: Convention | null;
  failure?: Failure;
  failedCase?: Case;
  /** What the challenge's `score.*` gave, after a pass. */
  score?: number;
  /** How many variants did as they must, after a pass. */
  variants?: number;
  /** The solution passed its cases, and failed a later step. */
  hasFailedStep?: boolean;
  /** What a golfer should know of a pass. */
  notices?: string[];
}

export interface JudgeOptions {
  /** The parts of the convention that the golfer fixed. */
  overrides?: Convention;
  /** A convention that has passed before. It is tried first, which saves time and changes no verdict. */
  hint?: Convention;
  /** The one convention to judge under, with no search for another. */
  only?: Convention;
  /** Stop once this many conventions have timed out. Leave it out for any verdict that is stored. */
  maxTimeouts?: number;
  /** How often a challenge's few cases are run again; by default as for a stored verdict, or never under `only`. */
  repeats?: Repeats;
  /** How many sessions may share a program's cases. */
  lanes?: number;
  /** Skip the hunt for a smaller failing input and its stderr. */
  terse?: boolean;
  /** After a failure, look for a dialect among these languages, or a free flag, with which it would pass. */
  alternativesIn?: readonly Language[];
  /** It counts cases, unless a later step names another `unit`. */
  onProgress?(passed: number, total: number, unit?: string): void;
  /** The solution is spending long on this input, or with none on its top level. No secret input is told. */
  onStuck?(input?: Value[]): void;
  /** No convention has passed its short look, so the slow ones are being judged. This is the `place`th of `count`. */
  onDeferred?(place: number, count: number): void;
}

/** For `check` and the editor's Run, where a golfer is waiting and nothing is stored. */
export const QUICK_ANSWER = { maxTimeouts: 2, repeats: REPEATS.check } satisfies JudgeOptions;

const NOT_A_PROGRAM = "is a function, and this challenge takes whole programs";

function conventionOf(attempt: Attempt | undefined): Convention | undefined {
  return attempt && conventionIn({ ...attempt.candidate.convention, ...readingOf(attempt.readers[0] ?? {}) });
}

/** Judges one solution, as often as wanted. It is compiled once. */
export class Judge {
  readonly grader: Grader;
  /** The attempt that the last judgement is about. */
  latest: Attempt | undefined;
  /** The same, if it passed. Its convention is tried first next time. */
  passing: Attempt | undefined;
  private readonly builds: Builds;
  /** Ends the message of a failure, if the source would only have passed as a literal. */
  private readonly literalNote: string;

  constructor(
    private readonly task: TaskToJudge,
    private readonly solution: Code,
    builds: Builds,
    private readonly options: JudgeOptions,
  ) {
    const { overrides = {}, hint, only } = options;
    const executables = usableAmong(builds, task, solution.language, only ?? overrides);
    this.grader = new Grader(task, solution);
    const isEchoed = builds.executables.some(
      (each) => echoesSource(each) && kindOf(task.challenge).ownSource,
    );
    this.literalNote = isEchoed ? `; as plain text it ${ONLY_A_LITERAL}` : "";
    this.builds = { ...builds, executables };
    (executables.find(({ plan }) => plan.kind === hint?.kind) ?? executables[0])?.prepare();
  }

  /**
   * The judgement on the first suite that fails, or else on the first. One convention must pass them all. The `later`
   * suites are secret, and with `isSecret` so is the first.
   */
  async judge(first: Suite, later: Promise<Suite>[] = [], isSecret = false): Promise<Judgement> {
    const { ownSource } = kindOf(this.task.challenge);
    const { source, language } = this.solution;
    // A quine has the same one case whatever the seed.
    const suites: Suites = ownSource
      ? [ownSource.suiteFor(first, asUtf8(source, language.codePage))]
      : [first, ...later];
    const refusal =
      this.builds.executables.length === 0 ? NOT_A_PROGRAM : ownSource?.objectionTo(source, language);
    if (refusal) {
      const cases = { passed: 0, total: caseCount(suites[0]) };
      return { verdict: "wrong", seed: first.seed, cases, convention: null, failure: { message: refusal } };
    }
    const { result, note } = await this.search(suites, isSecret);
    const { attempt, fault: found } = result;
    const place = found ? result.suitesPassed : 0;
    const suite = await (suites[place] ?? first);
    const { terse = false } = this.options;
    const fault =
      found && (await explained(found, attempt, suite, { terse, isSecret: isSecret || place > 0 }));
    this.latest = attempt;
    this.passing = fault ? undefined : attempt;
    // A function may pass a case once and fail it later.
    const passed =
      (attempt?.passed.size ?? 0) - Number(fault?.item !== undefined && attempt?.passed.has(fault.item));
    const failure = fault && (await failureOf(fault, this.task, attempt?.candidate.convention));
    return {
      verdict: fault?.verdict ?? "pass",
      seed: suite.seed,
      cases: { passed, total: caseCount(suite) },
      convention: conventionOf(attempt) ?? null,
      failedCase: fault?.item,
      ...(found?.sampled && { hasFailedStep: true }),
      ...(!fault && attempt?.notices.length && { notices: attempt.notices }),
      failure: failure && { ...failure, message: failure.message + this.literalNote + note },
    };
  }

  /** The lists to search, in turn. */
  private choices(): Choice[] {
    const { overrides = {}, only } = this.options;
    if (only) return [choiceOf(only)];
    const hint = conventionOf(this.passing) ?? this.options.hint;
    // The whole list reads each call in every way, so the hint must not narrow that.
    const call = { ...hint, ...readingOf({}) };
    return [...(hint ? [choiceOf({ ...call, ...conventionIn(overrides) })] : []), { overrides }];
  }

  private async search(suites: Suites, isSecret: boolean): Promise<{ result: Result; note: string }> {
    const { task, builds } = this;
    const { lanes = 1, maxTimeouts = Infinity, onDeferred, overrides = {}, only } = this.options;
    const { repeats = only ? REPEATS.none : REPEATS.stored } = this.options;
    const listenerFor = this.listeners(isSecret);
    const search = new ConventionSearch(this.grader, suites, {
      lanes,
      repeats,
      maxTimeouts,
      onDeferred,
      listenerFor,
    });
    let failures: Result[] = [];
    for (const choice of this.choices()) {
      const found = await search.run(conventionList(task, suites[0], builds, choice));
      if (!Array.isArray(found)) return { result: found, note: "" };
      // The whole list goes first, so that it settles a tie. A hint may be outside it, if an option named that.
      failures = [...found, ...failures];
    }
    const result = await bestFit(failures, builds.executables, probesOf(suites[0]));
    if (!result) throw nothingToTry(builds.executables, task, overrides);
    return { result, note: cutShortNote(failures, result) };
  }

  private listeners(isSecret: boolean): (place: number, suite: Suite) => Listener {
    const { onProgress, onStuck } = this.options;
    let stuckOn: Case | undefined | null = null;
    return (place, suite) => ({
      onPass: (passed) => onProgress?.(passed, caseCount(suite)),
      onStuck(item) {
        if (item === stuckOn || isSecret || place > 0 || item?.origin === "hidden") return;
        // A program that hangs on an input also hangs when it is loaded as a function, which is no news.
        if (!item && stuckOn) return;
        stuckOn = item;
        onStuck?.(item && shownInput(item));
      },
    });
  }
}
