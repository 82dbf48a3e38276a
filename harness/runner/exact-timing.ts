import type { Reply } from "../session/protocol.ts";

/** The kernel reports CPU time in steps of 10 ms, so a request is repeated until that error is small beside the total. */
const MEASURED_MS = 200;

export interface Timed {
  isAlive(): boolean;
  /** Sends the request, and gives its reply; nothing if the exchange was cancelled. */
  ask(isRepeat: boolean): Promise<Reply | undefined>;
  /** The CPU time used so far, where the system can tell. */
  cpuMs(): number | undefined;
}

/**
 * Sends one request, and gives its reply, with a breach if it needs more than `limitMs` of CPU time. A reply that comes in
 * time settles that. A late one may be due to load or to a cold runtime, so the request is then repeated and measured.
 */
export async function askWithin(limitMs: number, session: Timed): Promise<Reply | undefined> {
  const timed = async (isRepeat: boolean) => {
    const started = performance.now();
    const reply = await session.ask(isRepeat);
    return { reply, isLate: performance.now() - started > limitMs };
  };
  const { reply, isLate } = await timed(false);
  if (!reply || !isLate || !session.isAlive()) return reply;
  const repeats = Math.ceil(MEASURED_MS / limitMs);
  const before = session.cpuMs();
  for (let count = 0; count < repeats; count++) {
    const again = await timed(true);
    if (!again.reply || !session.isAlive()) return again.reply;
    if (!again.isLate) return reply;
  }
  const usedMs = (session.cpuMs() ?? Infinity) - (before ?? 0);
  return usedMs > repeats * limitMs ? { ...reply, breach: "cpu" } : reply;
}
