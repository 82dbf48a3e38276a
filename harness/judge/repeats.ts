// With few cases, an answer that guesses passes now and then. So those cases are run again and again.

import { sfc32 } from "../challenge/sfc32.ts";
import { caseCount, type Suite } from "../challenge/suite.ts";
import { meterUntil } from "../session/limits.ts";
import type { Attempt } from "./attempt.ts";
import { EFFORTS, type Effort } from "./sampling/effort.ts";

/** How many runs to make, counting each case as one. They stop between `least` and `most` once `ms` have passed. */
export interface Repeats {
  least: number;
  most: number;
  ms: number;
  /** A random challenge is sampled instead, this closely; by default as for a stored verdict. */
  effort?: Effort;
}

export const REPEATS = {
  none: { least: 0, most: 0, ms: 0, effort: EFFORTS.quick },
  offered: { least: 0, most: 0, ms: 0 },
  check: { least: 0, most: 1000, ms: 100 },
  stored: { least: 10, most: 1000, ms: 500 },
  final: { least: 100, most: 20_000, ms: 10_000, effort: EFFORTS.final },
} satisfies Record<string, Repeats>;

/** A suite with at least this many cases is not repeated. */
const FEW_CASES = 100;

/** Gives the attempt that failed, if any did. `passed` has passed the suite once, and its function may still be loaded. */
export async function failedRepeat(
  passed: Attempt,
  suite: Suite,
  { least, most, ms, effort = EFFORTS.usual }: Repeats,
): Promise<Attempt | undefined> {
  if (passed.grader.isSampling)
    return (await import("./sampling/sampler.ts")).failedSample(passed, suite, effort);
  const count = caseCount(suite);
  if (count === 0 || count >= FEW_CASES) return undefined;
  const { totalMs } = passed.candidate.executable.limits;
  const random = sfc32(suite.orderKey);
  const started = performance.now();
  // Repeating is our idea, so it stops at `totalMs` and does not fail there.
  const wantsMore = (runs: number) =>
    runs < most && performance.now() - started < (runs < least ? Math.max(ms, totalMs) : ms);
  const attempt = passed.again(meterUntil(() => false));
  let runs = count;
  while (wantsMore(runs) && !attempt.fault) {
    // The rounds grow by half, so that the time is checked often enough.
    const copies = Math.ceil(Math.min(runs / 2, most - runs, REPEATS.stored.most) / count);
    runs += copies * count;
    const repeated = (cases: Suite["fixed"]) =>
      random.shuffle(Array.from({ length: copies }, () => cases).flat());
    // No process is called more often than it would be for a stored verdict.
    const isolated = runs > REPEATS.stored.most + count;
    await attempt.run(repeated([...suite.fixed, ...suite.random]), { isolated });
    await attempt.run(repeated(suite.hidden), { isolated, areHidden: true });
  }
  attempt.finish();
  if (!attempt.fault) return undefined;
  attempt.discountAccidentalPasses();
  return attempt;
}
