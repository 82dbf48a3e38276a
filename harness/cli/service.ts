import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../errors.ts";
import { readIfPresent } from "../files/read.ts";
import { defaultSlots } from "../server/judging/local-judges.ts";
import { withoutRepeats } from "../server/log.ts";
import { SLOT_RANGE } from "../server/settings.ts";
import { sandboxOption, text } from "./command.ts";
import { warn } from "./terminal.ts";

const CLOSING_MS = 5000;
const QUEUE_LOOK_MS = 250;

/** What `serve` and `worker` share. */
export const SERVICE_OPTIONS = {
  "queue-file": { ...text("A file that holds the Redis URL, as golf redis writes it"), conflicts: "queue" },
  sandbox: sandboxOption("required"),
  slots: { type: "number", requiresArg: true, default: defaultSlots(), describe: "Solutions judged at once" },
} as const;

export function wholeOption(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(`--${name} must be a whole number from ${min} to ${max}.`);
}

export const slotsOf = ({ slots }: { slots: number }) =>
  wholeOption("slots", slots, SLOT_RANGE.min, SLOT_RANGE.max);

export const serviceLog = withoutRepeats((line) => warn(line));

type Close = () => Promise<void>;

/** Closes on a signal. Exiting early loses nothing, so a second signal or a slow `close` ends the process at once. */
export async function runUntilSignal(close: Close): Promise<never> {
  const signalled = () => new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  await signalled();
  await Promise.race([close(), signalled(), sleep(CLOSING_MS)]);
  process.exit(0);
}

/** Runs a service until a signal. With a queue file, it starts anew whenever that file comes, changes or goes. */
export async function runService(
  { queue, queueFile }: { queue?: string; queueFile?: string },
  start: (queue: string | undefined) => Promise<Close>,
): Promise<never> {
  const wanted = () =>
    queueFile === undefined ? queue : readIfPresent(queueFile)?.toString().trim() || undefined;
  let used = wanted();
  let running = start(used);
  let isStopping = false;
  const stopped = runUntilSignal(async () => {
    isStopping = true;
    await (await running)();
  });
  await running;
  while (queueFile !== undefined && !isStopping) {
    const latest = wanted();
    if (latest !== used) {
      warn(
        `${queueFile} has ${latest ? "changed" : "gone"}, so golf starts again. Nothing that waits is lost.`,
      );
      used = latest;
      running = running.then((close) => Promise.race([close(), sleep(CLOSING_MS)])).then(() => start(latest));
      await running;
    }
    await sleep(QUEUE_LOOK_MS);
  }
  return stopped;
}
