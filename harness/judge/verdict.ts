import type { Case } from "../challenge/cases.ts";

export const VERDICTS = [
  "pass",
  "wrong",
  "error",
  "compile-error",
  "timeout",
  "memory-limit",
  "output-limit",
] as const;
export type Verdict = (typeof VERDICTS)[number];

/** How much a failure suggests that the solution was at least called the right way. */
export const FIT = { none: 0, unreadable: 1, crashed: 2, answered: 3 } as const;

/** Why one way of calling a solution failed. */
export interface Fault {
  verdict: Exclude<Verdict, "pass">;
  message: string;
  fit: (typeof FIT)[keyof typeof FIT];
  item?: Case;
  actual?: unknown;
  /** Whether `actual` is of the declared type. */
  readable?: boolean;
  stderr?: string;
  /** A step outran its budget, so a larger one might help. */
  hung?: boolean;
}
