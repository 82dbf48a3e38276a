import type { Case } from "../challenge/cases.ts";
import { caseAllowance, type Meter, startupOf, totalMeter } from "../session/limits.ts";
import type { Session } from "../session/session.ts";
import { type Asked, askAll, requestFor } from "./asking.ts";
import type { Candidate } from "./candidate.ts";
import { breachFault, type Fault, FIT, loadFault } from "./fault.ts";
import type { Answered, Grader } from "./grading.ts";
import { ReaderPool } from "./reader-pool.ts";
import type { Reader } from "./readers.ts";

export interface RunOptions {
  /** The time for each case; `caseMs` by default. */
  stepMs?: number;
  /** Grade each case before sending the next, so that a failure leaves the session usable. */
  oneByOne?: boolean;
  /** How many sessions may share a program's cases. */
  lanes?: number;
  /** Use new sessions, and let nothing else use them afterwards. */
  isolated?: boolean;
  /** Use the attempt's one session for hidden cases, which runs nothing else and lasts until `finish`. */
  areHidden?: boolean;
  /** Sees each fault, and returns true to go on past it. */
  tolerate?(fault: Fault): boolean;
}

export interface Listener {
  onPass?(passed: number): void;
  /** Told, again and again, of the case that the solution is spending long on. There is none while it loads. */
  onStuck?(item?: Case): void;
}

/** One of the sessions that share a run's cases. It is replaced whenever it ends. */
interface Lane {
  session?: Session | undefined;
  isolated: boolean;
}

const MIN_CASES_PER_LANE = 100;
/** Bounds the replies that are held while a checker or a slower lane catches up. */
const ROUND_CASES = 256;
/** The same for images, each of which may take megabytes until it is decoded. */
const ROUND_IMAGES = 16;
/** Only a limit ends endless output, so such a run first gets these parts of `caseMs`, in case they are enough. */
const ENDLESS_SHARES = [1 / 50, 1 / 7];

/** One candidate, loaded once and run on cases until it fails one. */
export class Attempt {
  readonly passed = new Set<Case>();
  fault: Fault | undefined;
  /** Where its process first ended with no explanation. */
  death: Case | "load" | undefined;
  /** What a golfer should know of its pass. */
  notices: string[] = [];
  private readonly pool: ReaderPool;
  private readonly mainLane: Lane = { isolated: false };
  private readonly hiddenLane: Lane = { isolated: true };

  constructor(
    readonly candidate: Candidate,
    readonly grader: Grader,
    private readonly listener: Listener = {},
    private readonly meter: Meter = totalMeter(candidate.executable.limits),
  ) {
    this.pool = new ReaderPool(candidate.readers);
  }

  /** The readers that have been right for every case so far. After a fault, it is the one that the fault is about. */
  get readers(): readonly Reader[] {
    return this.pool.readers;
  }

  /** Whether every case passed, in this run and those before it. */
  async run(cases: readonly Case[], options: RunOptions = {}): Promise<boolean> {
    if (!this.candidate.mode.isEndless || !this.readers.some(({ output }) => output === "stdout"))
      return this.runAll(cases, options);
    const { caseMs } = this.candidate.executable.limits;
    const { stepMs = caseMs } = options;
    let left = cases;
    for (const shortMs of ENDLESS_SHARES.map((share) => share * caseMs).filter((ms) => ms < stepMs)) {
      const tolerate = (fault: Fault) => fault.hung === true || options.tolerate?.(fault) === true;
      await this.runAll(left, { ...options, stepMs: shortMs, tolerate });
      left = left.filter((item) => !this.passed.has(item));
    }
    return this.runAll(left, options);
  }

  private async runAll(cases: readonly Case[], options: RunOptions): Promise<boolean> {
    if (this.fault || cases.length === 0) return !this.fault;
    const asked = await askAll(this.candidate, cases);
    const wanted = this.candidate.executable.plan.kind === "program" ? (options.lanes ?? 1) : 1;
    const length = Math.max(1, Math.min(wanted, Math.floor(asked.length / MIN_CASES_PER_LANE)));
    const lasting = options.areHidden ? this.hiddenLane : this.mainLane;
    const lanes = Array.from(
      { length },
      (_, at): Lane => (at === 0 && !options.isolated ? lasting : { isolated: true }),
    );
    const most = length > 1 || this.grader.task.hasChecker ? ROUND_CASES : asked.length;
    const size = options.oneByOne ? 1 : this.grader.drawings ? ROUND_IMAGES : most;
    try {
      for (let done = 0; done < asked.length && !this.fault; done += size)
        await this.runRound(asked.slice(done, done + size), lanes, options);
    } finally {
      for (const lane of lanes) if (lane !== lasting) void lane.session?.stop();
    }
    return !this.fault;
  }

  /** Deals the runs to the lanes. Replies are graded in the runs' order, so the first fault does not depend on timing. */
  private async runRound(round: Asked[], lanes: Lane[], options: RunOptions): Promise<void> {
    const arrived = new Map<Asked | undefined, Answered>();
    const cancelAll = () => lanes.map(({ session }) => session?.cancel());
    let graded = 0;
    let grading = Promise.resolve();
    const gradeArrived = async () => {
      const batch: Answered[] = [];
      for (let next = arrived.get(round[graded]); next; next = arrived.get(round[++graded])) {
        batch.push(next);
        arrived.delete(next.asked);
      }
      if (!this.fault)
        await (this.grader.drawings ? this.gradeImages(batch, options) : this.grade(batch, options));
      if (this.fault) cancelAll();
    };
    const onAnswer = (answered: Answered) => {
      arrived.set(answered.asked, answered);
      if (answered.asked !== round[graded]) return;
      grading = grading.then(gradeArrived);
      grading.catch(cancelAll);
    };
    const results = await Promise.allSettled(
      lanes.map(async (lane, at) => {
        let share = round.filter((_, index) => index % lanes.length === at);
        while (share.length > 0 && !this.fault) {
          share = share.slice(await this.send(lane, share, options, onAnswer));
          await grading;
        }
      }),
    );
    for (const result of results) if (result.status === "rejected") throw result.reason;
    await grading;
  }

  /** Sends runs until they are all answered or the lane's session ends. Gives how many were answered. */
  private async send(lane: Lane, runs: Asked[], options: RunOptions, onAnswer: (answered: Answered) => void) {
    const session = await this.sessionOf(lane);
    if (!session || this.fault) return 0;
    const { executable, mode } = this.candidate;
    const { plan, limits } = executable;
    let answered = 0;
    let isUnfit = false;
    await session.exchange({
      count: runs.length,
      meter: this.meter,
      allowance: caseAllowance(plan, limits, options.stepMs),
      onSlow: (index) => !mode.split && this.listener.onStuck?.(runs[index]?.cases[0]),
      request: (index) => requestFor(this.candidate, this.readers, runs[index] as Asked),
      onReply: (index, reply) => {
        isUnfit = executable.plan !== plan || (reply.status === "unfit" && executable.fallBackFrom(plan));
        if (isUnfit || this.fault) return false;
        answered++;
        this.meter.startupMs += startupOf(plan);
        onAnswer({ reply, asked: runs[index] as Asked });
        return true;
      },
    });
    if (isUnfit) void session.stop();
    return answered;
  }

  private async sessionOf(lane: Lane): Promise<Session | undefined> {
    if (lane.session?.alive) return lane.session;
    const { executable } = this.candidate;
    const opened = await executable.open({ isolated: lane.isolated });
    lane.session = "session" in opened ? opened.session : undefined;
    if ("failure" in opened) {
      if (opened.failure.isUnexplained) this.death ??= "load";
      this.fault ??= loadFault(opened.failure, executable.limits);
    }
    return lane.session;
  }

  /** Draws one image at a time, so that none is drawn after a fault. The time counts towards the solution's total. */
  private async gradeImages(batch: Answered[], options: RunOptions): Promise<void> {
    for (const { reply, asked } of batch) {
      if (this.fault) return;
      const images = await this.grader.drawings?.inReply(reply, asked, this.readers);
      const wasOver = this.meter.isOver();
      for (const { ms = 0 } of images?.values() ?? []) this.meter.cpuMs += ms;
      const breach = reply.breach ?? (wasOver ? "total" : undefined);
      await this.grade([{ reply: { ...reply, breach }, asked, images }], options);
    }
  }

  private async grade(batch: Answered[], { tolerate }: RunOptions): Promise<void> {
    const { readers, pool } = this;
    for (const { reply, asked } of batch.splice(0, this.grader.countPlainPasses(batch, readers))) {
      pool.noteOutputs(reply, asked);
      this.pass(asked.cases[0] as Case);
    }
    if (batch.length === 0) return;
    for (const graded of await this.grader.grade(batch, readers)) {
      if (this.fault) return;
      if (graded.reply.isUnexplained) this.death ??= graded.item;
      const fault = pool.record(graded, readers, this.passed.size, tolerate);
      if (fault === undefined) this.pass(graded.item);
      else if (fault !== "tolerated") this.fault = fault;
    }
  }

  private pass(item: Case): void {
    this.passed.add(item);
    this.listener.onPass?.(this.passed.size);
  }

  /** Call it after the last run. It takes back passes that were luck, and picks the failure that explains most. */
  discountAccidentalPasses(): void {
    // A shuffle may leave its argument as it was. One that always does is found out by sampling.
    if (!this.fault && this.grader.isSampling && this.pool.isOnlyUnchanged) return;
    const failure = this.pool.settle(this.fault, this.passed.size);
    if (!failure) return;
    this.fault = failure.fault;
    for (const item of [...this.passed].slice(failure.passes)) this.passed.delete(item);
  }

  /**
   * Call it when sampling finds that a reader always gives the same. If the solution seems to answer in another way, this
   * attempt fails as it did there, and the result is true.
   */
  discountConstant(fault: Fault, reader: Reader): boolean {
    if (!this.pool.isSideEffect(reader)) return false;
    this.fault = { ...fault, fit: FIT.failed };
    if (this.pool.hasLosses) this.discountAccidentalPasses();
    else this.passed.clear();
    return true;
  }

  keepReaders(readers: readonly Reader[]): void {
    this.pool.readers = readers;
  }

  /** Gives this attempt a session that has run nothing else, and that nothing else will use. It lasts until `finish`. */
  apart(): this {
    this.mainLane.isolated = true;
    return this;
  }

  /** A new attempt at the same convention, with only the readers that are left. */
  again(meter?: Meter, listener?: Listener): Attempt {
    return new Attempt({ ...this.candidate, readers: this.readers }, this.grader, listener, meter);
  }

  /** Runs one case in a session that sees no other. Gives its fault, if any, and what it wrote to stderr. */
  async runAlone(item: Case): Promise<{ fault: Fault | undefined; stderr: Uint8Array }> {
    const alone = this.again();
    const lane: Lane = { isolated: true };
    await alone.runRound(await askAll(this.candidate, [item]), [lane], {});
    const { stderr = new Uint8Array(), ranOutOfMemory } = (await lane.session?.drain()) ?? {};
    const { fault } = alone;
    if (fault?.verdict !== "error" || !ranOutOfMemory) return { fault, stderr };
    return {
      fault: { ...breachFault("memory", this.candidate.executable.limits), item, asked: fault.asked },
      stderr,
    };
  }

  /** Hands its session on. With `staysLoaded`, the next attempt calls the same function without loading it again. */
  finish(staysLoaded = false): void {
    void this.hiddenLane.session?.stop();
    const { session, isolated } = this.mainLane;
    if (isolated) void session?.stop();
    else if (session) this.candidate.executable.release(session, staysLoaded ? "loaded" : "used");
    this.mainLane.session = undefined;
  }
}
