/** Threads count too. */
export const MAX_PROCESSES = 256;

/**
 * The kernel's backstop between two samples. Its count includes forks that are under way, at most one for each process, so
 * any lower number could hold a fork bomb just below `MAX_PROCESSES`, where the watchdog would take it for a slow program.
 */
export const KERNEL_MAX_PROCESSES = 2 * MAX_PROCESSES;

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
