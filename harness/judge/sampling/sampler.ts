// Runs the cases of a random challenge again and again, until their results prove a flaw or make one unlikely.

import type { Claim } from "../../challenge/own-code.ts";
import type { Suite } from "../../challenge/suite.ts";
import { meterUntil } from "../../session/limits.ts";
import type { Code } from "../../session/session.ts";
import { grouped } from "../../text/phrases.ts";
import { Attempt } from "../attempt.ts";
import type { Reader } from "../readers.ts";
import { taskWith } from "../task.ts";
import type { Effort } from "./effort.ts";
import { faultOf } from "./flaws.ts";
import { MAX_CASE_RUNS } from "./sample.ts";
import { type Study, studiesOf } from "./studies.ts";

/** However slow the solution is, so many runs are shared among so many of the first cases. They must fit in `totalMs`. */
const LEAST = { runs: 64, cases: 8 };
/** However slowly its language starts, a case that is in doubt gets this many runs. They expose a die with no 6. */
const LEAST_RUNS_IN_DOUBT = 256;
/** A function that is called more often than this in one process is not blamed for filling its memory. */
const USUAL_CALLS = 1000;

/** Samples a solution through one reader. */
class Sampler {
  /** Whether it had to stop before every case was cleared. */
  isCutShort = false;
  private runs = 0;
  private readonly meter = meterUntil(() => this.runs < LEAST.runs && this.isOverTotal);
  /**
   * One process makes all of a case's runs, since a function that never seeds its generator would repeat itself in a
   * second. The hidden cases have a process to themselves, as the counts of the others are shown.
   */
  private readonly attempts: Record<"shown" | "hidden", Attempt>;
  private current: Study | undefined;

  constructor(
    private readonly passed: Attempt,
    reader: Reader,
    private readonly studies: readonly Study[],
    private readonly effort: Effort,
  ) {
    const { candidate, grader } = passed;
    const counting = grader.forTask(
      taskWith(grader.task, { objections: (claims, solution) => this.count(claims, solution) }),
    );
    const attempt = () => new Attempt({ ...candidate, readers: [reader] }, counting, {}, this.meter).apart();
    this.attempts = { shown: attempt(), hidden: attempt() };
  }

  private get ms(): number {
    return this.meter.cpuMs + this.meter.idleMs;
  }

  private get isOverTotal(): boolean {
    return this.ms - this.meter.startupMs > this.passed.candidate.executable.limits.totalMs;
  }

  /** Counts the right results, and has the challenge judge only those that are new. */
  private async count(claims: readonly Claim[], solution: Code): Promise<(string | undefined)[]> {
    const study = this.current as Study;
    const keyed = claims.map((claim) => [study.keyOf(claim.output), claim] as const);
    const fresh = new Map(keyed.filter(([key]) => !study.hasAccepted(key)));
    const found =
      fresh.size > 0 ? await this.passed.grader.task.objections([...fresh.values()], solution) : [];
    const objections = new Map([...fresh.keys()].map((key, at) => [key, found[at]]));
    this.runs += claims.length;
    return keyed.map(([key, { output }]) => {
      if (objections.get(key) === undefined) study.add(key, output);
      return objections.get(key);
    });
  }

  private wantsMore(study: Study, place: number, bias: number): boolean {
    const { sample } = study;
    const { effort, studies } = this;
    if (place < LEAST.cases && sample.runs * Math.min(studies.length, LEAST.cases) < LEAST.runs) return true;
    const isInDoubt = sample.isInDoubt;
    if (!isInDoubt && sample.rulesOut(Math.max(bias, study.leastBias))) return false;
    const mayGoOn = isInDoubt
      ? study.ms < effort.doubtMs || (sample.runs < LEAST_RUNS_IN_DOUBT && !this.isOverTotal)
      : this.ms < effort.ms && this.runs < MAX_CASE_RUNS;
    this.isCutShort ||= !mayGoOn;
    return mayGoOn;
  }

  /** Leaves any fault in the attempt. */
  private async clear(study: Study, place: number, bias: number, attempt: Attempt): Promise<void> {
    const { sample, item } = study;
    const { source } = attempt.grader.solution;
    const { kind } = attempt.candidate.executable.plan;
    if (this.current !== study) sample.resume();
    this.current = study;
    while (!attempt.fault && this.wantsMore(study, place, bias)) {
      const before = this.ms;
      const isRight = await attempt.run(Array.from({ length: sample.nextRuns }, () => item));
      study.ms += this.ms - before;
      const flaw = isRight && sample.flaw;
      if (flaw) attempt.fault = faultOf(flaw, study, { source, kind });
    }
    const likely = !attempt.fault && sample.isInDoubt && sample.likelyFlaw;
    if (likely) attempt.fault = faultOf(likely, study, { source, kind, isOutOfTime: true });
  }

  /** Gives the attempt that failed, if one did. */
  async run(): Promise<Attempt | undefined> {
    try {
      for (const bias of this.effort.biases)
        for (const [place, study] of this.studies.entries()) {
          const attempt = this.attempts[study.item.origin === "hidden" ? "hidden" : "shown"];
          await this.clear(study, place, bias, attempt);
          if (!attempt.fault) continue;
          const isFunction = attempt.candidate.executable.plan.kind === "function";
          if (!(isFunction && attempt.fault.verdict === "memory-limit" && this.runs > USUAL_CALLS))
            return attempt;
          this.isCutShort = true;
          return undefined;
        }
      return undefined;
    } finally {
      for (const attempt of Object.values(this.attempts)) attempt.finish();
    }
  }

  /** What a golfer should know of a pass. */
  get notices(): string[] {
    const hasUnseen = this.studies.some(
      ({ item, sample }) => item.origin === "fixed" && sample.missing.length > 0,
    );
    if (this.isCutShort)
      return [
        `Only ${grouped(this.runs)} runs fitted in the limits, so a small bias could have been missed.`,
      ];
    return hasUnseen ? ["A case has too many outcomes to see them all, so a few could be out of reach."] : [];
  }
}

/**
 * Gives the attempt that failed, if the solution's results are not as random as the challenge asks. `passed` has passed
 * the suite once, and keeps the first of its readers that passes this too.
 */
export async function failedSample(
  passed: Attempt,
  suite: Suite,
  effort: Effort,
): Promise<Attempt | undefined> {
  const failures: Attempt[] = [];
  for (const reader of passed.readers) {
    const sampler = new Sampler(passed, reader, await studiesOf(passed.grader.task, suite), effort);
    const failed = await sampler.run();
    if (!failed) {
      passed.keepReaders([reader]);
      passed.notices = sampler.notices;
      return undefined;
    }
    failures.push(failed);
  }
  // A function that prints its result may also return a constant, such as the 1 of Perl's `print`.
  return failures.find(({ fault }) => !fault?.sampled?.isConstant) ?? failures[0];
}
