import { hostname } from "node:os";
import { DelayedError, Job as StoredJob, Worker } from "bullmq";
import { messageOf } from "../../errors.ts";
import { findSandbox } from "../../sandbox/availability.ts";
import type { SandboxMode } from "../../sandbox/modes.ts";
import type { Log } from "../log.ts";
import type { Job, Outcome } from "./job.ts";
import { CANCELLED } from "./job.ts";
import { LocalJudges } from "./local-judges.ts";
import { QUEUE_NAME, redisAt, requireUsableQueue } from "./redis.ts";

export interface WorkerSettings {
  root: string;
  sandbox: SandboxMode;
  queue: string;
  slots: number;
  log: Log;
}

/** How often a job is offered round before a missing tool counts as missing everywhere. */
const OFFERS = 12;
const ABANDONED_MS = 600_000;
const CANCEL_LOOK_MS = 500;

/** Judges jobs from Redis until it is closed. `ready` resolves once it is connected. */
export async function startWorker(settings: WorkerSettings) {
  const { slots, log } = settings;
  await requireUsableQueue(settings.queue);
  let isClosing = false;
  const { connection, label } = redisAt(settings.queue, () => isClosing);
  const { problem } = await findSandbox(settings.sandbox);
  if (problem) log(`Running without a sandbox: ${problem}.`);
  const judges = new LocalJudges(settings, slots);
  const running = new Set<Promise<Outcome>>();

  const worker: Worker<Job, Outcome> = new Worker<Job, Outcome>(
    QUEUE_NAME,
    (job, lock) => {
      const work = async () => {
        const cancel = new AbortController();
        let sentence: string | undefined;
        const look = async () => {
          const stored = await StoredJob.fromId(worker, job.id ?? "").catch(() => undefined);
          if (stored?.progress === CANCELLED) cancel.abort();
          else if (sentence !== Object(stored?.progress).running)
            await job.updateProgress({ running: sentence }).catch(() => {});
        };
        const looking = setInterval(look, CANCEL_LOOK_MS);
        const outcome = await judges
          .judge(
            () => job.data,
            cancel.signal,
            (latest) => {
              sentence = latest;
            },
          )
          .catch((error): Outcome => ({ kind: "fault", message: messageOf(error) }));
        clearInterval(looking);
        if (outcome.kind !== "fault" || cancel.signal.aborted) return outcome;
        const suitsAnother =
          outcome.cause === "other-files"
            ? Date.now() - job.timestamp < ABANDONED_MS
            : outcome.cause === "missing-tool" && job.attemptsStarted < OFFERS;
        if (!isClosing) log(`Refused a job: ${outcome.message}`);
        if (!suitsAnother && !isClosing) return outcome;
        await job.moveToDelayed(Date.now() + 100 + Math.random() * 400, lock);
        throw new DelayedError();
      };
      const result = work().finally(() => running.delete(result));
      running.add(result);
      return result;
    },
    // This process runs no challenge code, so it renews its locks on time, and they can be short.
    {
      connection,
      name: hostname().replace(/[^\w.-]/g, "_"),
      concurrency: slots,
      lockDuration: 6000,
      stalledInterval: 2000,
      maxStalledCount: 5,
    },
  );
  worker.on("error", (error) => isClosing || log(`${label}: ${messageOf(error)}.`));

  return {
    label,
    ready: worker.waitUntilReady(),
    /** Hands the jobs in progress back. */
    async close(): Promise<void> {
      isClosing = true;
      await worker.pause(true);
      await judges.close();
      await Promise.allSettled(running);
      await worker.close(true);
    },
  };
}
