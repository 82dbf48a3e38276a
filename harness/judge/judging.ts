// Judging takes one convention and the full limits. It never searches, and only it can pass a solution.

import type { Case } from "../challenge/cases.ts";
import { sfc32 } from "../challenge/sfc32.ts";
import type { Suite } from "../challenge/suite.ts";
import type { Executable } from "../session/session.ts";
import { Attempt, type Listener } from "./attempt.ts";
import type { Candidate } from "./candidate.ts";
import { probesOf } from "./case-order.ts";
import type { Grader } from "./grading.ts";
import type { Reader } from "./readers.ts";
import { failedRepeat, REPEATS, type Repeats } from "./repeats.ts";
import { untilExplained } from "./unexplained-deaths.ts";

/** The suites that one convention must pass, in order. The later ones may still be in the making. */
export type Suites = readonly [Suite, ...Promise<Suite>[]];

/** What came of one convention. Without an attempt, the source could not be loaded. */
export interface Result extends Partial<Pick<Attempt, "fault" | "death">> {
  executable: Executable;
  /** On the suite that it failed, or else on the first. */
  attempt?: Attempt;
  /** How many of the suites it passed. */
  suitesPassed: number;
  /** If so, this is probably how the golfer meant the solution to be called. */
  passedProbes: boolean;
  /** It has had only a short look, so its fault proves nothing. */
  isCutShort?: boolean;
}

export interface JudgingOptions {
  lanes: number;
  repeats: Repeats;
  /** For the suite at this place among the suites. */
  listenerFor(place: number, suite: Suite): Listener;
}

export function resultOf(attempt: Attempt, passedProbes: boolean, suitesPassed = 0): Result {
  const { candidate, fault, death } = attempt;
  return { executable: candidate.executable, attempt, fault, death, suitesPassed, passedProbes };
}

/** Runs a suite in an order that only its seed decides, and the hidden cases in a session of their own. */
async function runSuite(attempt: Attempt, suite: Suite, lanes: number): Promise<void> {
  // A function meets the probes again, which proves it reusable even where there is only one case.
  const isNeeded = (item: Case) =>
    attempt.candidate.convention.kind === "function" || !attempt.passed.has(item);
  const random = sfc32(suite.orderKey);
  await attempt.run(random.shuffle([...suite.fixed, ...suite.random].filter(isNeeded)), { lanes });
  await attempt.run(random.shuffle(suite.hidden), { lanes, isolated: true });
  attempt.discountAccidentalPasses();
  attempt.finish(!attempt.fault);
}

async function runSuites(
  first: Attempt,
  [suite, ...later]: Suites,
  options: JudgingOptions,
): Promise<Result> {
  const { lanes, listenerFor } = options;
  const probes = probesOf(suite).filter((item) => !first.passed.has(item));
  const passedProbes = await first.run(probes, { oneByOne: true });
  await runSuite(first, suite, lanes);
  if (first.fault) return resultOf(first, passedProbes);
  let latest = first;
  for (const [index, making] of later.entries()) {
    const next = await making;
    const before = latest;
    const runNext = async () => {
      latest = before.again(undefined, listenerFor(index + 1, next));
      await runSuite(latest, next, lanes);
      return latest.fault?.verdict;
    };
    // A function stays loaded from suite to suite. But memory is limited for one suite, so a full cache earns a new load.
    if ((await runNext()) === "memory-limit") await runNext();
    if (latest.fault) return resultOf(latest, true, index + 1);
  }
  const unlucky = await failedRepeat(latest, suite, options.repeats);
  if (unlucky) return resultOfUnlucky(unlucky, first);
  if (first.grader.isSampling) first.keepReaders(latest.readers);
  first.notices = latest.notices;
  // Of these suites, only a random challenge's generated cases get more runs.
  for (const [index, making] of later.entries()) {
    const onlyNew = { ...(await making), fixed: [], hidden: [] };
    const failed = await failedRepeat(latest.again(), onlyNew, REPEATS.none);
    if (failed) return resultOf(failed, true, index + 1);
  }
  return resultOf(first, true, 1 + later.length);
}

/** `first` had passed each case once. */
function resultOfUnlucky(unlucky: Attempt, first: Attempt): Result {
  const { fault, readers } = unlucky;
  if (fault?.sampled?.isConstant && first.discountConstant(fault, readers[0] as Reader))
    return resultOf(first, false);
  if (fault?.sampled) for (const item of first.passed) unlucky.passed.add(item);
  return resultOf(unlucky, true);
}

/** Judges one convention. `begun` is an attempt that has passed the probes at a short look, and need not repeat them. */
export function judgeConvention(
  candidate: Candidate,
  grader: Grader,
  suites: Suites,
  options: JudgingOptions,
  begun?: Attempt,
): Promise<Result> {
  return untilExplained((isRepeat) => {
    const attempt =
      begun && !isRepeat ? begun : new Attempt(candidate, grader, options.listenerFor(0, suites[0]));
    return runSuites(attempt, suites, options);
  });
}
