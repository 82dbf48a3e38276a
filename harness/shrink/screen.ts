import type { Case } from "../challenge/cases.ts";
import { kindOf } from "../challenge/kinds/index.ts";
import type { Suite } from "../challenge/suite.ts";
import { casesOf } from "../challenge/suite.ts";
import type { Task } from "../challenge/task.ts";
import { Attempt } from "../judge/attempt.ts";
import type { Candidate } from "../judge/candidate.ts";
import type { Fault } from "../judge/fault.ts";
import { isOverLimit } from "../judge/fault.ts";
import { Grader } from "../judge/grading.ts";
import { SignatureTable } from "../judge/signature-table.ts";
import type { Convention } from "../model/convention.ts";
import type { Runner } from "../runner/runner.ts";
import { meterUntil } from "../session/limits.ts";
import type { Session } from "../session/session.ts";
import type { Solution } from "../solution/solution.ts";
import { Reloader } from "./reloader.ts";

/** How a version is called. The rest of its convention is the original's. */
export type Calling = Pick<Convention, "entry" | "style">;

/** A variant meets the first few cases. Every few steps, the best so far meets them all. */
export type Reach = "first" | "all";

/** `suggested` are the cases that come from the original's source. */
type ScreenSuite = Suite & { suggested: readonly Case[] };

interface Setting {
  reloads: boolean;
  /** Sets the size of the stack, so that endless recursion ends early. */
  memoryMiB: number;
  /** For each case. */
  stepMs: number;
}

const SMALL_STACK_MIB = 2;
const FIRST_STEP_MS = 10;
const FIRST_CASES = 50;
/** The screen takes more cases for as long as the original passes them in this time. */
const QUICK_MS = 60;
/** A variant that is much slower than the original would make the proof endless. */
const SLOWDOWN = { factor: 5, leastMs: 250, leastFirstMs: 40 };
const MAX_BATCH = 256;

/** The quick test of a variant: the original's convention, on the cases that have killed others and then on more. */
export class Screen {
  /** How many different variants it has run. */
  count = 0;
  /** About how long the original takes over a case. */
  caseMs = 0;
  /** Those that no run is using. There are as many as have been needed at once. */
  private readonly reloaders: Reloader[] = [];
  /** The latest first. */
  private killers: Case[] = [];
  private cases: readonly Case[];
  private setting: Setting;
  private totalMs: number;

  private constructor(
    private readonly runner: Runner,
    private readonly task: Task,
    private readonly suite: ScreenSuite,
    private readonly passing: Attempt,
  ) {
    const { memoryMiB, caseMs, totalMs } = task.challenge.limits;
    this.cases = [...suite.fixed, ...suite.random.slice(0, FIRST_CASES)];
    this.setting = { reloads: false, memoryMiB, stepMs: caseMs };
    this.totalMs = totalMs;
  }

  /** `passing` is the original's attempt on `suite`, whose random cases come in no order. It needs closing. */
  static async open(runner: Runner, task: Task, suite: ScreenSuite, original: Solution, passing: Attempt) {
    const screen = new Screen(runner, task, suite, passing);
    try {
      await screen.calibrate(original);
    } catch (error) {
      await screen.close();
      throw error;
    }
    screen.killers = [];
    return screen;
  }

  /** Finds the quickest setting that the original passes and nonsense does not. */
  private async calibrate(original: Solution): Promise<void> {
    const { convention, executable } = this.passing.candidate;
    const full = this.setting;
    const mayReload = executable.plan.reloads && executable.plan.compile === undefined;
    const reloading = [SMALL_STACK_MIB, full.memoryMiB].map((memoryMiB) => ({ reloads: true, memoryMiB }));
    for (const way of [...(mayReload ? reloading : []), full]) {
      this.setting = { ...way, stepMs: FIRST_STEP_MS };
      let run = await this.patiently(original, convention);
      const nonsense = { ...original, source: Buffer.from("0") };
      if (!run.calling || (way.reloads && (await this.test(nonsense, convention)))) continue;
      while (
        run.spentMs < QUICK_MS &&
        this.cases.length < this.suite.fixed.length + this.suite.random.length
      ) {
        this.cases = [...this.suite.fixed, ...this.suite.random.slice(0, 3 * this.cases.length)];
        run = await this.patiently(original, convention);
      }
      if (!run.calling) continue;
      this.setting.stepMs = Math.min(2 * this.setting.stepMs, full.stepMs);
      this.caseMs = run.spentMs / Math.max(1, this.cases.length);
      this.totalMs = Math.max(SLOWDOWN.leastMs, SLOWDOWN.factor * run.spentMs);
      return;
    }
    this.setting = full;
  }

  /** Gives each case more time until none runs out of it. */
  private async patiently(original: Solution, calling: Calling) {
    const { caseMs } = this.task.challenge.limits;
    for (;;) {
      const run = await this.run(original, calling);
      if (!run.fault?.hung || this.setting.stepMs >= caseMs) return run;
      this.setting.stepMs = Math.min(3 * this.setting.stepMs, caseMs);
    }
  }

  /** It is tried first from now on. */
  addKiller(item: Case): void {
    this.killers = [item, ...this.killers.filter((other) => other !== item)];
  }

  /** How the variant is called, if it passes. */
  async test(variant: Solution, calling: Calling, reach: Reach = "all"): Promise<Calling | undefined> {
    if (reach === "first") this.count++;
    const run = await this.run(variant, calling, reach);
    // A slow case says little of the next variant, and would slow it down.
    if (run.fault?.item && !isOverLimit(run.fault)) this.addKiller(run.fault.item);
    return run.calling;
  }

  private run(variant: Solution, calling: Calling, reach: Reach = "all"): Promise<Run> {
    const reloader = this.reloaders.pop() ?? new Reloader();
    return this.runIn(reloader, variant, calling, reach).finally(() => this.reloaders.push(reloader));
  }

  private runIn(reloader: Reloader, variant: Solution, calling: Calling, reach: Reach): Promise<Run> {
    const { candidate } = this.passing;
    const { limits, io } = this.task.challenge;
    const { reloads, memoryMiB, stepMs } = this.setting;
    const nested = this.task.commonSignatures ? [] : this.killers.map(({ signature }) => signature);
    const signatures = new SignatureTable([...candidate.signatures.all, ...nested]);
    const entry = calling.entry || undefined;
    const screenMs = reloads ? stepMs : undefined;
    const calls = { signatures: signatures.all, limits: { ...limits, memoryMiB }, io, entry, screenMs };
    return this.runner.withExecutables(variant, calls, async (executables) => {
      const planned = executables.find(({ plan }) => plan.kind === candidate.executable.plan.kind);
      const executable = await (reloads && planned
        ? reloader.load(planned.plan, { ...planned.environment, limits }, stepMs)
        : planned);
      const opened = await executable?.open({ stepMs });
      if (!executable || !opened || "failure" in opened) return { spentMs: 0 };
      executable.release(opened.session, "loaded");
      const index = Math.max(0, executable.entries.indexOf(calling.entry ?? ""));
      const called = { entry: executable.entries[index], style: calling.style };
      const convention = { ...candidate.convention, ...called };
      const readers = candidate.readers
        .filter(({ output }) => output === this.passing.readers[0]?.output)
        .map((reader) => ({ ...reader, meanings: reader.meanings && new Map() }));
      const own = { ...candidate, executable, signatures, convention, readers, entry: index };
      const run = await this.runCases(variant, own, opened.session, reach);
      return run.fault ? run : { ...run, calling: called };
    });
  }

  private async runCases(
    variant: Solution,
    candidate: Candidate,
    session: Session,
    reach: Reach,
  ): Promise<Run> {
    const { reloads, stepMs } = this.setting;
    const ownSuite = kindOf(this.task.challenge).ownSource?.suiteFor(this.suite, variant.source);
    const reached =
      reach === "all"
        ? [...this.cases, ...this.suite.suggested]
        : this.cases.slice(0, this.suite.fixed.length + FIRST_CASES);
    const cases = ownSuite ? casesOf(ownSuite) : [...this.killers, ...reached];
    // The first case comes again, as a function must work more than once.
    cases.push(...cases.slice(0, 1));
    const allowedMs = Math.max(
      SLOWDOWN.leastFirstMs,
      (this.totalMs * reached.length) / Math.max(1, this.cases.length),
    );
    const meter = meterUntil(({ cpuMs }) => cpuMs > (reach === "all" ? this.totalMs : allowedMs));
    const attempt = new Attempt(candidate, new Grader(this.task, variant), undefined, meter);
    let first: Fault | undefined;
    // To stop in the middle of a batch would end the driver.
    const tolerate = (fault: Fault) => {
      first ??= fault;
      return session.alive;
    };
    const started = performance.now();
    for (let done = 0; done < cases.length && !first && !attempt.fault; ) {
      const size = candidate.mode.runsOf ? Math.max(done, 8) : Math.min(Math.max(3 * done, 1), MAX_BATCH);
      await attempt.run(cases.slice(done, done + size), { stepMs, tolerate: reloads ? tolerate : undefined });
      done += size;
    }
    attempt.finish();
    return { fault: first ?? attempt.fault, spentMs: performance.now() - started };
  }

  async close(): Promise<void> {
    await Promise.all(this.reloaders.map((reloader) => reloader.close()));
  }
}

interface Run {
  calling?: Calling;
  fault?: Fault | undefined;
  spentMs: number;
}
