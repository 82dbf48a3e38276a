import { InputError } from "../../errors.ts";
import { DEFAULT_LIMITS, LIMIT_RANGES, type Limits } from "../../model/limits.ts";
import type { Metadata } from "./metadata.ts";
import type { Package } from "./package.ts";
import type { TestCase } from "./test-data.ts";

/** What the format calls the typical system default. */
const USUAL_MEMORY_MIB = 2048;

/** The legacy format has no time limit, but its tools leave the one that they work out in this file. */
function savedTimeLimit(problem: Package): number | undefined {
  if (!problem.has(".timelimit")) return undefined;
  const seconds = Number(problem.text(".timelimit"));
  if (seconds > 0) return seconds;
  throw new InputError(`${problem.label(".timelimit")}:1: this must be a number of seconds, such as 2.5.`);
}

export function limitsOf(problem: Package, { limits }: Metadata, cases: TestCase[]): Partial<Limits> {
  const fitted = (key: keyof Limits, wanted: number) => {
    const [min, max] = LIMIT_RANGES[key];
    const value = Math.min(max, Math.max(min, Math.round(wanted)));
    if (value !== Math.round(wanted) && key !== "totalMs")
      problem.notCarried.push(`The limit ${key} of ${wanted} is out of golf's range, and is now ${value}.`);
    return value;
  };
  const seconds = limits.time_limit ?? savedTimeLimit(problem);
  if (!seconds)
    problem.notCarried.push(`No time limit is given, so a case gets ${DEFAULT_LIMITS.caseMs} ms.`);
  const caseMs = seconds ? fitted("caseMs", seconds * 1000) : DEFAULT_LIMITS.caseMs;
  const longest = cases.reduce((most, { expected }) => Math.max(most, Buffer.byteLength(expected)), 0);
  // A right answer may be spaced or rounded more generously than the package's own.
  const outputKiB = limits.output
    ? limits.output * 1024
    : Math.max(DEFAULT_LIMITS.outputKiB, (4 * longest) / 1024);
  return {
    caseMs,
    // The format limits each case alone.
    totalMs: fitted("totalMs", Math.max(DEFAULT_LIMITS.totalMs, caseMs * cases.length)),
    memoryMiB: fitted("memoryMiB", limits.memory ?? USUAL_MEMORY_MIB),
    outputKiB: fitted("outputKiB", outputKiB),
    sourceKiB: limits.code ? fitted("sourceKiB", limits.code) : undefined,
  };
}
