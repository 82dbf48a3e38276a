// A solution that has passed, about to meet further cases. It keeps to the convention that passed, and is only failed
// once no other convention passes both the new case and the old ones.

import type { Case } from "../../challenge/cases.ts";
import type { Task } from "../../challenge/task.ts";
import type { Attempt, RunOptions } from "../../judge/attempt.ts";
import type { Judge, Judgement } from "../../judge/judge.ts";
import { withJudge } from "../../judge/judge-seeds.ts";
import { REPEATS } from "../../judge/repeats.ts";
import { untilExplained } from "../../judge/unexplained-deaths.ts";
import type { Convention } from "../../model/convention.ts";
import type { Signature } from "../../model/signature.ts";
import type { Runner } from "../../runner/runner.ts";
import type { Meter } from "../../session/limits.ts";
import type { Solution } from "../../solution/solution.ts";

export interface Entrant {
  runner: Runner;
  task: Task;
  solution: Solution;
  /** The seed that it passed on. */
  standing: string;
  /** The convention that it passed under. */
  hint: Convention | undefined;
  lanes: number;
}

export type FurtherJudgement = Pick<Judgement, "verdict" | "convention" | "failure" | "failedCase">;

export function withEntrant<Result>(
  { runner, task, solution, hint, lanes }: Entrant,
  signatures: readonly Signature[],
  work: (judge: Judge) => Promise<Result>,
): Promise<Result> {
  const options = { hint, lanes, terse: true, repeats: REPEATS.none };
  return withJudge(runner, task, solution, signatures, options, work);
}

/** Runs more cases under a convention that has passed. A kill from outside is not taken for a failure. */
export function runFurther(
  passed: Attempt,
  cases: readonly Case[],
  { meter, ...options }: RunOptions & { meter?: Meter } = {},
): Promise<Attempt> {
  return untilExplained(async () => {
    const attempt = passed.again(meter);
    await attempt.run(cases, options);
    attempt.finish();
    return attempt;
  });
}

/** A broken toolchain fails every case, and must not cost a golfer their rank. */
export async function requireSoundTool(
  { runner, solution }: Entrant,
  { verdict, cases }: Judgement,
): Promise<void> {
  if (verdict !== "pass" && cases.passed === 0) await runner.selfTest(solution.language);
}
