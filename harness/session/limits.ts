// How a challenge's limits apply to one request, and to a run of them.
import type { Plan } from "../languages/language.ts";
import type { Limits } from "../model/limits.ts";
import { type Allowance, type Breach, MAX_PROCESSES } from "../sandbox/limits.ts";
import { grouped } from "../text/phrases.ts";

/** The limit that ended a session. */
export type LimitBreach = Breach | "output" | "total";

export interface RequestAllowance extends Allowance {
  /** If set, each request that finishes is timed by itself, and may take this much CPU time. */
  exactMs?: number;
}

/** Adds up the time of every session that is given it. */
export interface Meter {
  cpuMs: number;
  idleMs: number;
  /** The part of `cpuMs` that went on starting interpreters. */
  startupMs: number;
  isOver(): boolean;
}

/** A request that has taken this long is worth telling the golfer about. */
const SLOW_MS = 350;
/** A running case's time is sampled, and may read up to 50 ms low. That is too rough for a limit of this or less. */
const MAX_EXACT_MS = 1000;
/**
 * Under such a limit, a case is stopped this much later, since a runtime's first call may be slow through no fault
 * of the solution.
 */
const WARM_UP_MS = 100;

/** Sleeping costs no CPU time, so it has a backstop of its own. */
const idleLimit = (limitMs: number) => 2 * limitMs + 2000;

/** What one request may use. `stepMs` is `caseMs`, or less for a short look. Start-up is allowed twice over, as it varies. */
export function allowanceFor(stepMs: number, { caseMs }: Limits, startupMs = 0): RequestAllowance {
  return {
    cpuMs: stepMs + 2 * startupMs,
    slowMs: SLOW_MS + 2 * startupMs,
    idleMs: stepMs < caseMs ? stepMs + startupMs : idleLimit(caseMs),
  };
}

/** The time that a plan takes to start each case, which the solution is not charged for. */
export const startupOf = (plan: Plan) => (plan.kind === "program" ? plan.startupMs : 0);

/** What one of a solution's cases may use. */
export function caseAllowance(plan: Plan, limits: Limits, stepMs = limits.caseMs): RequestAllowance {
  const { caseMs } = limits;
  const startupMs = startupOf(plan);
  const exactMs = caseMs <= MAX_EXACT_MS ? caseMs + 2 * startupMs : undefined;
  const compilingMs = (plan.kind === "function" && (exactMs || stepMs < caseMs) && plan.compilingMs) || 0;
  const allowance = allowanceFor(stepMs, limits, startupMs + compilingMs);
  return { ...allowance, cpuMs: allowance.cpuMs + (exactMs && stepMs === caseMs ? WARM_UP_MS : 0), exactMs };
}

/** What loading a source may use. A function's top level runs then, and a program is only compiled. */
export function loadAllowance(plan: Plan, limits: Limits, stepMs = limits.caseMs): RequestAllowance {
  const isLook = plan.kind === "function" && stepMs < limits.caseMs;
  const compilingMs = (plan.kind === "function" && plan.compilingMs) || 20;
  return allowanceFor(isLook ? stepMs : limits.caseMs + WARM_UP_MS, limits, compilingMs);
}

export function meterUntil(isOver: (meter: Meter) => boolean): Meter {
  const meter: Meter = { cpuMs: 0, idleMs: 0, startupMs: 0, isOver: () => isOver(meter) };
  return meter;
}

export const totalMeter = ({ totalMs }: Limits) =>
  meterUntil(({ cpuMs, idleMs, startupMs }) => cpuMs - startupMs > totalMs || idleMs > idleLimit(totalMs));

export function describeBreach(breach: LimitBreach, limits: Limits): string {
  const named = (key: keyof Limits, unit: string) => `${grouped(limits[key])} ${unit} (${key})`;
  return {
    cpu: `ran over the limit for one case, ${named("caseMs", "ms")}`,
    idle: `slept or waited far beyond the limit for one case, ${named("caseMs", "ms")}`,
    total: `ran over the limit for all cases, ${named("totalMs", "ms")}`,
    memory: `used more memory than the limit, ${named("memoryMiB", "MiB")}`,
    processes: `reached the limit of ${MAX_PROCESSES} processes`,
    output: `gave more output than the limit for one case, ${named("outputKiB", "KiB")}`,
  }[breach];
}
