import { EventEmitter } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Contest, openContest } from "../../contest/contest.ts";
import { reopenedNotice } from "../../contest/notices.ts";
import type { Access } from "../../contest/visibility/access.ts";
import { accessOf, PUBLIC } from "../../contest/visibility/access.ts";
import { HarnessError, messageOf } from "../../errors.ts";
import { readIfPresent } from "../../files/read.ts";
import { fileStamp } from "../../files/stamp.ts";
import { languageNamed } from "../../languages/index.ts";
import { keepRecent } from "../../recent.ts";
import type { Ticket } from "../intake/ticket.ts";
import type { EntryJob, JobFiles, JudgeJob } from "../judging/job.ts";
import { filesFingerprint } from "../judging/job.ts";
import type { Log } from "../log.ts";
import { noSuchChallenge } from "../refusal.ts";
import type { Subprocess } from "../subprocess.ts";
import type { AssessedTicket, StoreOutcome } from "./keep-batch.ts";
import type { ChallengeSnapshot, Snapshot } from "./snapshot.ts";
import { quickStamp, rulesStamp } from "./stamps.ts";

const LOOK_MS = 500;
const BATCH_GAP_MS = 250;
const KEPT_READS = 500;

/** Keeps a snapshot in step with the folder and the clock. Emits `board` at each change, and `edited` at the organiser's. */
export class LiveContest extends EventEmitter<{ board: []; edited: [] }> {
  readonly root: string;
  /** Grows across restarts too. */
  revision = Date.now();
  private readonly reads = new Map<string, Promise<unknown>>();
  private turn: Promise<unknown> = Promise.resolve();
  private rested: Promise<unknown> = Promise.resolve();
  private looking: Promise<void> | undefined;
  private batch: { item: AssessedTicket; settle(outcome: StoreOutcome): void }[] = [];
  private isRecording = false;
  private isClosed = false;

  constructor(
    public contest: Contest,
    public snapshot: Snapshot,
    readonly store: Subprocess<"store">,
    private readonly log: Log,
  ) {
    super();
    this.root = contest.root;
    this.setMaxListeners(0);
    for (const problem of snapshot.problems) log(problem);
    void this.watch();
  }

  /** Catches up with a command that has just run, or with the clock. */
  async refresh(): Promise<void> {
    // The first look may be one that began before the edit. The second cannot be.
    for (let looks = 0; looks < 2 && this.isEdited(); looks++) await this.lookNow();
    // A look that was under way may have read the clock before it moved.
    while (!this.isTimely()) await this.lookNow();
  }

  /** Catches up with the organiser alone. A rush changes the inbox all the time, and must not wait for each look at it. */
  async refreshSettings(): Promise<void> {
    for (let looks = 0; looks < 2 && this.snapshot.rulesStamp !== rulesStamp(this.root); looks++)
      await this.lookNow();
  }

  /** Reads everything again, after any reading that is under way. */
  reread(): Promise<void> {
    return this.look(true);
  }

  publicAccess(): Access {
    return accessOf(PUBLIC, Date.now(), this.contest);
  }

  /** Whether the public may know of this challenge. */
  isOpen(id: string): boolean {
    const challenge = this.snapshot.challenges.get(id);
    return challenge !== undefined && this.publicAccess().challenge(challenge);
  }

  requireOpen(id: string): ChallengeSnapshot {
    if (this.isOpen(id)) return this.snapshot.challenges.get(id) as ChallengeSnapshot;
    throw noSuchChallenge();
  }

  /** What the store gave for `key` since the last change, or else what it gives now. */
  cached<Result>(key: string, read: () => Promise<Result>): Promise<Result> {
    const result = (this.reads.get(key) as Promise<Result> | undefined) ?? read();
    keepRecent(this.reads, key, result, KEPT_READS);
    result.catch(() => this.reads.delete(key));
    return result;
  }

  jobFor({ kind, order }: Ticket, isRemote: boolean): Omit<JudgeJob, "seed"> {
    const { standing, ...files } = this.termsFor(order, isRemote);
    return { order, ...files, standing: kind === "submissions" ? standing : undefined };
  }

  termsFor(order: EntryJob["order"], isRemote: boolean): JobFiles & { standing: string } {
    const { terms } = this.snapshot.challenges.get(order.challenge) ?? {};
    if (!terms) throw new HarnessError(`challenges/${order.challenge} is gone, or cannot be read.`);
    if (!isRemote) return { standing: terms.standing };
    const casesFile = join(this.root, "challenges", order.challenge, "cases.json");
    return {
      standing: terms.standing,
      fingerprint: filesFingerprint(terms.files, languageNamed(order.language, this.contest.languages)),
      cases: this.snapshot.refuted.includes(order.challenge)
        ? readIfPresent(casesFile)?.toString("base64")
        : undefined,
    };
  }

  record(item: AssessedTicket): Promise<StoreOutcome> {
    return new Promise((settle) => {
      if (this.batch.push({ item, settle }) === 1) void this.recordBatch();
    });
  }

  /** Lets a write that is under way finish. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.turn;
  }

  private recordBatch(): Promise<void> {
    const work = async () => {
      const batch = this.batch.splice(0);
      this.isRecording = true;
      let outcomes: StoreOutcome[];
      try {
        const result = await this.store.call(
          "record",
          batch.map(({ item }) => item),
        );
        outcomes = result.outcomes;
        this.adopt(result.snapshot);
      } catch (error) {
        outcomes = batch.map(() => ({ kind: "fault", message: messageOf(error) }));
      }
      this.isRecording = false;
      for (const [index, { settle }] of batch.entries()) settle(outcomes[index] as StoreOutcome);
    };
    // In a rush, one rebuild of the scoreboard serves all that passed during the gap.
    const done = this.rested.then(() => this.inTurn(work));
    this.rested = done.then(() => sleep(BATCH_GAP_MS));
    return done;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    return result;
  }

  private isEdited(): boolean {
    const { quickStamps, closed } = this.snapshot;
    return (
      quickStamps[0] !== quickStamp(this.root, closed.length > 0) ||
      (!this.isRecording && quickStamps[1] !== fileStamp(join(this.root, "scoreboard.json")))
    );
  }

  private isTimely(): boolean {
    const [{ from, until }, now] = [this.snapshot.span, Date.now()];
    return from <= now && now < until;
  }

  private lookNow(): Promise<void> {
    this.looking ??= this.look(true).finally(() => {
      this.looking = undefined;
    });
    return this.looking;
  }

  private look(force: boolean): Promise<void> {
    return this.inTurn(async () => {
      const snapshot = await this.store.call("look", force);
      if (snapshot) this.adopt(snapshot);
    });
  }

  private async watch(): Promise<void> {
    for (let spent = 0; !this.isClosed; ) {
      // A large contest is looked at less often.
      const pause = Math.min(Math.max(LOOK_MS, 10 * spent), 10 * LOOK_MS);
      const { snapshot } = this;
      await sleep(Math.max(20, Math.min(pause, this.snapshot.span.until - Date.now())));
      // Recording a batch has just read everything.
      if (this.snapshot !== snapshot) continue;
      const start = performance.now();
      await this.look(!this.isTimely()).catch(async (error) => {
        if (!this.isClosed) this.log(messageOf(error));
        await sleep(LOOK_MS);
      });
      spent = performance.now() - start;
    }
  }

  private adopt(snapshot: Snapshot): void {
    const before = this.snapshot;
    this.snapshot = snapshot;
    for (const problem of snapshot.problems) if (!before.problems.includes(problem)) this.log(problem);
    if (snapshot.settingsStamp !== before.settingsStamp) {
      try {
        this.contest = openContest(this.root, { live: true });
      } catch {
        // It is among the problems, and the last good settings hold.
      }
    }
    for (const id of before.closed) {
      const challenge = snapshot.challenges.get(id);
      if (
        challenge &&
        !before.isFrozen &&
        !snapshot.closed.includes(id) &&
        !this.publicAccess().sources(challenge)
      )
        this.log(`${reopenedNotice(id)} They are hidden again.`);
    }
    const isEdited =
      snapshot.settingsStamp !== before.settingsStamp || snapshot.rulesStamp !== before.rulesStamp;
    if (isEdited || snapshot.isSeedSecret !== before.isSeedSecret) this.emit("edited");
    if (snapshot.digest === before.digest) return;
    this.reads.clear();
    this.revision = Math.max(this.revision + 1, Date.now());
    this.emit("board");
  }
}
