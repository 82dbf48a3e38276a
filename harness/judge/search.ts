// Finds a convention under which a solution passes. A right answer often hangs under a wrong convention, so each one
// first gets a short look. Timing can change the order in which conventions are judged, but never the result of one.

import type { Case } from "../challenge/cases.ts";
import { readingOf } from "../model/convention.ts";
import type { Executable } from "../session/session.ts";
import { Attempt } from "./attempt.ts";
import { visiblePasses } from "./best-fit.ts";
import type { Candidate } from "./candidate.ts";
import { probesOf } from "./case-order.ts";
import type { Part } from "./convention-list.ts";
import { loadFault } from "./fault.ts";
import type { Grader } from "./grading.ts";
import { type JudgingOptions, judgeConvention, type Result, resultOf, type Suites } from "./judging.ts";
import { untilExplained } from "./unexplained-deaths.ts";

export interface SearchOptions extends JudgingOptions {
  /** Stop judging once this many conventions have timed out. A verdict that is stored must have no such limit. */
  maxTimeouts: number;
  /** A convention that ran out of its short look is about to be judged. It is the `place`th of `count`. */
  onDeferred?(place: number, count: number): void;
}

/** A convention that is right on this many cases before it runs out of time is probably just slow. */
const PROMISING_PASSES = 2;
/** Once this many looks have run out of time, the golfer is told the input. */
const TELLING_LOOKS = 3;

/** The time that a short look gives each case. */
export const lookMsFor = (caseMs: number) => Math.min(caseMs, Math.max(caseMs / 100, 30));

/** One place in the list: a convention, or a source that has not loaded and so has shown none yet. */
interface Slot {
  result: Result;
  /** Set while it is deferred. It gives the result that passed, if it leads to any. */
  judge?(): Promise<Result | undefined>;
  /** The places that take this one's, once a deferred source has loaded. */
  slots?: Slot[];
}

const flattened = (slots: Slot[]): Slot[] =>
  slots.flatMap((slot) => (slot.slots ? flattened(slot.slots) : slot));

/** Tells apart the candidates of one executable. */
const keyOf = ({ entry, convention, readers }: Candidate) =>
  JSON.stringify([entry, convention, readers.map(readingOf)]);

/** The same for candidates that differ only in how the same arguments are written. */
const keyOfMeaning = ({ entry, convention, readers }: Candidate) =>
  JSON.stringify([entry, convention.format, convention.order, readers.map(readingOf)]);

/** Searches for one solution's convention on some suites. Nothing that it has ruled out is tried again. */
export class ConventionSearch {
  private readonly probes: Case[];
  private readonly lookMs: number;
  /** The result of loading each source, which has no fault if it loaded. */
  private readonly loads = new Map<Executable, Result>();
  private readonly ruledOut = new Map<Executable, Map<string, Result>>();
  private timeouts = 0;
  private slowLooks = 0;

  constructor(
    private readonly grader: Grader,
    private readonly suites: Suites,
    private readonly options: SearchOptions,
  ) {
    this.probes = probesOf(suites[0]);

    this.lookMs = lookMsFor(grader.task.challenge.limits.caseMs);
  }

  /** Gives the result that passed, or else every failure in the order of the list. */
  async run(list: AsyncIterable<Part>): Promise<Result | Result[]> {
    const slots: Slot[] = [];
    for await (const part of list) {
      const passed = await this.walk(part, slots);
      if (passed) return passed;
    }
    for (let place = 1; this.timeouts < this.options.maxTimeouts; place++) {
      const deferred = flattened(slots).filter(({ judge }) => judge);
      const [next] = deferred;
      if (!next) break;
      this.options.onDeferred?.(place, place - 1 + deferred.length);
      const { judge } = next;
      next.judge = undefined;
      const passed = await judge?.();
      if (passed) return passed;
    }
    return flattened(slots).map(({ result }) => result);
  }

  /** Looks at each convention of one part of the list, and adds its place to `slots`. */
  private async walk(part: Part, slots: Slot[]): Promise<Result | undefined> {
    const { executable } = part;
    const loaded = this.loads.get(executable) ?? (await this.load(executable, this.lookMs));
    if (loaded.fault) {
      const slot: Slot = { result: loaded };
      if (loaded.isCutShort) slot.judge = () => this.walkAfterFullLoad(part, slot);
      slots.push(slot);
      return undefined;
    }
    for (const candidate of part.candidates()) {
      const known = this.ruledOut.get(executable);
      const result =
        known?.get(keyOf(candidate)) ?? known?.get(keyOfMeaning(candidate)) ?? (await this.look(candidate));
      if (!result.fault) return result;
      const slot: Slot = { result };
      if (result.isCutShort)
        slot.judge = async () => {
          slot.result = await this.judge(candidate);
          return slot.result.fault ? undefined : slot.result;
        };
      slots.push(slot);
    }
    return undefined;
  }

  private async walkAfterFullLoad(part: Part, slot: Slot): Promise<Result | undefined> {
    // Two parts of the list may wait for the same load.
    if (this.loads.get(part.executable)?.isCutShort)
      this.count(await untilExplained(() => this.load(part.executable)));
    slot.slots = [];
    return this.walk(part, slot.slots);
  }

  /** Without `lookMs`, the source's top level has the full limit. */
  private async load(executable: Executable, lookMs?: number): Promise<Result> {
    const onSlow = () => this.options.listenerFor(0, this.suites[0]).onStuck?.();
    const opened = await executable.open({ stepMs: lookMs, onSlow });
    const result: Result = { executable, suitesPassed: 0, passedProbes: false };
    if ("session" in opened) executable.release(opened.session, "loaded");
    else {
      result.fault = loadFault(opened.failure, executable.limits);
      result.death = opened.failure.isUnexplained ? "load" : undefined;
      result.isCutShort = lookMs !== undefined && (result.fault.hung === true || result.death !== undefined);
    }
    this.loads.set(executable, result);
    return result;
  }

  /** A wrong result or a crash rules the convention out, and running out of time defers it. Otherwise it is judged. */
  private async look(candidate: Candidate): Promise<Result> {
    const listener = this.options.listenerFor(0, this.suites[0]);
    const attempt = new Attempt(candidate, this.grader, listener);
    const passedProbes = await attempt.run(this.probes, { stepMs: this.lookMs, oneByOne: true });
    const mayJudge = this.timeouts === 0 || this.timeouts < this.options.maxTimeouts;
    if (passedProbes && mayJudge) return this.judge(candidate, attempt);
    const { fault, death } = attempt;
    attempt.discountAccidentalPasses();
    attempt.finish();
    const result = resultOf(attempt, passedProbes);
    if (fault && !fault.hung && !death) return this.ruleOut(candidate, result);
    if (this.timeouts < this.options.maxTimeouts && visiblePasses(result) >= PROMISING_PASSES)
      return this.judge(candidate);
    if (fault?.hung && ++this.slowLooks === TELLING_LOOKS && !candidate.mode.split)
      listener.onStuck?.(fault.item);
    return { ...result, fault: result.fault ?? NOT_JUDGED, isCutShort: true };
  }

  private async judge(candidate: Candidate, begun?: Attempt): Promise<Result> {
    const result = await judgeConvention(candidate, this.grader, this.suites, this.options, begun);
    this.count(result);
    return result.fault ? this.ruleOut(candidate, result) : result;
  }

  /** Running out of `totalMs` takes so long that once is enough. */
  private count({ fault }: Result): void {
    if (fault?.verdict === "timeout") this.timeouts += fault.hung ? 1 : Number.MAX_SAFE_INTEGER;
  }

  private ruleOut(candidate: Candidate, result: Result): Result {
    const known = this.ruledOut.get(candidate.executable) ?? new Map<string, Result>();
    this.ruledOut.set(candidate.executable, known.set(keyOf(candidate), result));
    // Proving that again for each way to write the input would take thousands of runs each.
    if (result.fault?.sampled?.isSlight) known.set(keyOfMeaning(candidate), result);
    return result;
  }
}

/** For a convention that passed its look after the search had stopped judging. */
const NOT_JUDGED = { verdict: "timeout", message: "was not judged", fit: 0 } as const;
