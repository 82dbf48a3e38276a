// The lines that a driver reads and writes. docs/architecture.md lists them.

import type { Call, FunctionPlan } from "../languages/language.ts";
import { argumentsAsLists } from "../model/as-lists.ts";
import type { LimitBreach } from "./limits.ts";

/** A driver's reply to one request, with the runner's finding on how the run ended. */
export interface Reply {
  /** The driver's own word. If it has ended instead, this is `died`, or `halted` if we ended it. */
  status: string;
  /** After `died`, this is the exit status. */
  payload: string;
  /** What the solution printed since the last reply. */
  printed: Uint8Array;
  /** The limit that the run broke. */
  breach?: LimitBreach;
  /** The signal that ended its process, such as `SIGSEGV`. */
  signal?: string;
  /** The sandbox ended it for starting another language. */
  startedOtherLanguage?: boolean;
  /** Its process ended, and something outside the sandbox may have been the cause. */
  isUnexplained?: boolean;
}

export function callRequest(plan: FunctionPlan, call: Call): string {
  const { entry, signature, style, strings, outputs, take } = call;
  const wanted = take === undefined ? outputs : [...outputs, `take=${take}`];
  const encodable = argumentsAsLists(call, plan.hasBytes ? ["image"] : undefined);
  return `call ${entry} ${signature} ${style} ${strings} ${wanted.join()} ${plan.encode(encodable)}`;
}

/** Nothing if it is not JSON: the code under test can write to the driver's output too. */
export function parsePayload(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The part of a reply that holds a function's result, or its error. */
export function detailOf({ payload }: Reply): string {
  const end = payload.indexOf("\t");
  return end < 0 ? payload : payload.slice(0, end);
}

/** Whether a program ran to its end, so that the payload is its exit status. */
export const hasExited = ({ status }: Reply) => status === "exit" || status === "spent";

/** Whether the function returned, or the program exited with status 0. */
export const hasSucceeded = (reply: Reply) =>
  reply.status === "ok" || (hasExited(reply) && reply.payload === "0");

export const STARTED_OTHER_LANGUAGE =
  "tried to start another language, which only an answer in a shell language may do";

/** For a reply whose payload is an exit status. */
export function describeEnding({ status, payload, signal, startedOtherLanguage }: Reply): string {
  if (startedOtherLanguage) return STARTED_OTHER_LANGUAGE;
  if (signal) return `was killed by ${signal}`;
  if (!Number.isInteger(Number(payload))) return "broke its driver";
  return `ended with exit status ${Number(payload)}${status === "died" ? " before giving a result" : ""}`;
}
