import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import { messageOf } from "../../errors.ts";
import { hashOf } from "../../files/hash.ts";
import type { Log } from "../log.ts";
import type { Job, Judges, OnRunning, Outcome } from "./job.ts";
import { CANCELLED } from "./job.ts";
import { QUEUE_NAME, redisAt } from "./redis.ts";

const LOOK_MS = 1000;
// Only what a dead server left behind ever gets this old.
const LEFTOVERS = { age: 3600 };

/** Workers elsewhere. Redis only carries the jobs: one that it has forgotten is simply sent again. */
export class RedisJudges implements Judges {
  /** The fair queue sends one job for each golfer, so Redis's own order is a fair one. */
  readonly slots = Number.POSITIVE_INFINITY;
  readonly areRemote = true;
  private readonly queue: Queue<Job, Outcome>;
  private readonly events: QueueEvents;
  private readonly sleepers = new Map<string, () => void>();
  private readonly complain: (error: unknown) => void;
  private isClosed = false;

  constructor(address: string, log: Log) {
    const { connection, label } = redisAt(address, () => this.isClosed);
    this.complain = (error) => {
      if (!this.isClosed) log(`${label}: ${messageOf(error)}. Submissions wait in the inbox.`);
    };
    this.queue = new Queue(QUEUE_NAME, { connection, streams: { events: { maxLen: 200 } } });
    this.queue.on("error", this.complain);
    this.events = new QueueEvents(QUEUE_NAME, { connection });
    this.events.on("error", this.complain).on("completed", ({ jobId }) => this.sleepers.get(jobId)?.());
  }

  async judge<Of extends Job>(
    describe: () => Of,
    cancelled?: AbortSignal,
    onRunning?: OnRunning,
  ): Promise<Outcome<Of>> {
    const nonce = randomUUID();
    let sent: string | undefined;
    cancelled?.addEventListener("abort", () => this.sleepers.get(sent ?? "")?.());
    while (!this.isClosed && !cancelled?.aborted) {
      const job = describe();
      const jobId = `job-${hashOf(nonce, job.fingerprint ?? "", job.standing ?? "", job.cases ?? "")}`;
      if (sent && sent !== jobId) this.forget(sent);
      sent = jobId;
      // An event only shortens the wait, since it can be lost.
      const woken = new Promise<void>((resolve) => {
        this.sleepers.set(jobId, resolve);
        setTimeout(resolve, LOOK_MS);
      });
      const outcome = await this.look(jobId, job, onRunning).catch(this.complain);
      if (!outcome) await woken;
      this.sleepers.delete(jobId);
      if (outcome) return outcome as Outcome<Of>;
    }
    if (sent && !this.isClosed) this.withdraw(sent).catch(this.complain);
    return { kind: "fault", message: "The job was stopped." };
  }

  /** A job that a worker holds cannot be removed, so it is marked for the worker to see. */
  private async withdraw(jobId: string): Promise<void> {
    if (!(await this.queue.remove(jobId))) await this.queue.updateJobProgress(jobId, CANCELLED);
  }

  private async look(jobId: string, job: Job, onRunning?: OnRunning): Promise<Outcome | undefined> {
    const stored = await this.queue.getJob(jobId);
    if (!stored)
      await this.queue.add("judge", job, { jobId, removeOnComplete: LEFTOVERS, removeOnFail: LEFTOVERS });
    const { running } = Object(stored?.progress);
    if (typeof running === "string") onRunning?.(running);
    if (!stored?.finishedOn) return undefined;
    this.forget(jobId);
    return stored.returnvalue ?? { kind: "fault", message: `A worker gave up: ${stored.failedReason}.` };
  }

  /** None while Redis is away, since a request to it would wait until it is back. */
  async workers() {
    const listed = this.queue.getWorkers().catch(() => []);
    const clients = await Promise.race([listed, sleep(LOOK_MS).then(() => [])]);
    return clients.map(({ addr = "", rawname = "" }) => ({
      name: `${rawname.split(":w:")[1] ?? "worker"} at ${addr}`,
    }));
  }

  private forget(jobId: string): void {
    this.queue.remove(jobId).catch(this.complain);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled([...this.sleepers.keys()].map((jobId) => this.queue.remove(jobId)));
    await Promise.allSettled([this.queue.close(), this.events.close()]);
  }
}
