/** Threads count too. */
export const MAX_PROCESSES = 256;

/** A limit that the watchdog keeps. */
export type Breach = "cpu" | "idle" | "memory" | "processes";

/** What a process tree may use for one step of its work. */
export interface Allowance {
  cpuMs: number;
  /** Time spent asleep or blocked. */
  idleMs: number;
  /** After this much of the two together, the step counts as slow. */
  slowMs?: number;
}
