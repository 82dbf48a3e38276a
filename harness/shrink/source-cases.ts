import type { Case } from "../challenge/cases.ts";
import type { Task } from "../challenge/task.ts";
import { ChallengeError } from "../errors.ts";
import type { Attempt } from "../judge/attempt.ts";
import { meterUntil } from "../session/limits.ts";

/** For the reference's failures, and again for the original. Either may be slow or fail outside the domain. */
const BUDGET_MS = 5000;
const CASE_MS = 250;

/** Leaves out the inputs that the challenge's code refuses or fails on. */
async function answered(task: Task, inputs: Case[], deadline: number): Promise<Case[]> {
  if (inputs.length === 0 || performance.now() > deadline) return [];
  try {
    const violations = await task.violations(inputs);
    const allowed = inputs.filter((_, at) => violations[at] === undefined);
    const answers = await task.solve(allowed);
    return allowed.map((item, at) => ({ ...item, expected: answers?.[at] }));
  } catch (error) {
    if (!(error instanceof ChallengeError)) throw error;
    if (inputs.length === 1) return [];
    const half = inputs.length >> 1;
    return [
      ...(await answered(task, inputs.slice(0, half), deadline)),
      ...(await answered(task, inputs.slice(half), deadline)),
    ];
  }
}

/**
 * The inputs on which the original gives the right answer, as cases that every variant must pass too. Where the original
 * and the reference disagree, the input is probably outside the domain. `passing` is the original's, and still usable.
 */
export async function casesThatOriginalPasses(task: Task, passing: Attempt, inputs: Case[]): Promise<Case[]> {
  const cases = await answered(task, inputs, performance.now() + BUDGET_MS);
  const attempt = passing.again(
    meterUntil(({ cpuMs, idleMs, startupMs }) => cpuMs + idleMs - startupMs > BUDGET_MS),
  );
  const stepMs = Math.min(CASE_MS, task.challenge.limits.caseMs);
  try {
    await attempt.run(cases, {
      stepMs,
      tolerate: ({ verdict, hung }) => verdict !== "timeout" || hung === true,
    });
  } catch (error) {
    // A checker may fail outside the domain too.
    if (!(error instanceof ChallengeError)) throw error;
  }
  attempt.finish();
  return [...attempt.passed];
}
