// The one place that decides how a run ended.
import { constants } from "node:os";
import type { Language } from "../languages/language.ts";
import { isRefusal } from "../sandbox/refusal.ts";
import { saysOutOfMemory, withErrorExplained } from "../session/memory.ts";
import { hasExited, type Reply } from "../session/protocol.ts";

/** What a person or a service manager sends. A program that crashes gets other signals. */
const SENT_SIGNALS = ["SIGHUP", "SIGINT", "SIGKILL", "SIGTERM"];

/** A shell reports a death by a signal as 128 more than its number. */
function signalOf(status: number): string | undefined {
  return status > 128
    ? Object.entries(constants.signals).find(([, number]) => number === status - 128)?.[0]
    : undefined;
}

export const isSentSignal = (status: number) => SENT_SIGNALS.includes(signalOf(status) ?? "");

/** Adds to a reply how its run ended. `stderr` is given once the driver has ended, as only then has it all arrived. */
export function withEnding(reply: Reply, language: Pick<Language, "outOfMemory">, stderr = ""): Reply {
  const { status, payload } = reply;
  if (status === "error") return withErrorExplained(reply, language);
  if (status !== "died" && (!hasExited(reply) || payload === "0")) return reply;
  if (status === "died" && isRefusal(Number(payload))) return { ...reply, startedOtherLanguage: true };
  if (saysOutOfMemory(language, stderr)) return { ...reply, breach: "memory" };
  const signal = signalOf(Number(payload));
  return { ...reply, signal, isUnexplained: signal ? SENT_SIGNALS.includes(signal) : status === "died" };
}
