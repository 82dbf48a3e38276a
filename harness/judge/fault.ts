import type { Case } from "../challenge/cases.ts";
import type { Picture } from "../challenge/hooks.ts";
import type { Limits } from "../model/limits.ts";
import type { Verdict } from "../model/verdict.ts";
import { describeBreach, type LimitBreach } from "../session/limits.ts";
import type { LoadFailure } from "../session/session.ts";
import { decodeShowingBytes } from "../text/bytes.ts";
import type { Asked } from "./asking.ts";

/**
 * How far a failed call got, which shows whether the convention suits the solution: it could not be called, it ran
 * and failed, or it gave an answer.
 */
export const FIT = { none: 0, failed: 1, answered: 2 } as const;

export interface SampledFault {
  counts: Picture;
  /** What the solution gives, in words that are the same for any with this flaw, such as "no 6". */
  gist: string;
  isConstant: boolean;
  /** The results were nearly right, which they would not be if the solution had misread its input. */
  isSlight: boolean;
}

/** Why one way of calling a solution failed. */
export interface Fault {
  verdict: Exclude<Verdict, "pass">;
  message: string;
  fit: (typeof FIT)[keyof typeof FIT];
  item?: Case;
  /** The run that it failed in. */
  asked?: Asked;
  actual?: unknown;
  /** The start of what it printed, where that was too much or was not its answer. */
  printed?: string | undefined;
  /** Whether `actual` is of the declared type. */
  readable?: boolean;
  stderr?: string;
  /** One case, or loading, ran out of time. That differs from running out of `totalMs`. */
  hung?: boolean;
  /** The case passes in a new sandbox, so the failure came from the calls before it, or from chance. */
  passesAlone?: boolean;
  /** Each result was allowed, and the fault is in how often they came. */
  sampled?: SampledFault;
}

const BREACH_VERDICTS: Record<LimitBreach, Fault["verdict"]> = {
  cpu: "timeout",
  idle: "timeout",
  total: "timeout",
  memory: "memory-limit",
  processes: "memory-limit",
  output: "output-limit",
};

const MAX_PRINTED = 4000;

export function startOf(printed: Uint8Array | undefined): string | undefined {
  if (!printed?.length) return undefined;
  return decodeShowingBytes(printed.subarray(0, MAX_PRINTED)) + (printed.length > MAX_PRINTED ? "…" : "");
}

export function breachFault(breach: LimitBreach, limits: Limits, printed?: Uint8Array): Fault {
  return {
    verdict: BREACH_VERDICTS[breach],
    message: describeBreach(breach, limits),
    fit: FIT.answered,
    hung: breach === "cpu" || breach === "idle",
    printed: breach === "output" ? startOf(printed) : undefined,
  };
}

export function loadFault({ phase, message, stderr, breach, printed }: LoadFailure, limits: Limits): Fault {
  if (breach) return breachFault(breach, limits, printed);
  return phase === "compile"
    ? { verdict: "compile-error", message, stderr, fit: FIT.failed }
    : { verdict: "error", message, stderr, fit: FIT.none };
}

export const isLimitVerdict = (verdict: Verdict) => Object.values<Verdict>(BREACH_VERDICTS).includes(verdict);

/** Whether the solution broke a limit. We write the message of such a fault, while any other may quote the solution. */
export const isOverLimit = ({ verdict }: Fault) => isLimitVerdict(verdict);

/** What runtimes say when the stack runs out. Compiled code only gets a segmentation fault, whatever the cause. */
export const OUT_OF_STACK =
  /stack ?(overflow|level too deep|size|usage|depth)|overflowed its stack|recursion|nested too deeply|SIGSEGV|segmentation/i;
