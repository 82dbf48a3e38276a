// The seam through which a kind or a hook asks more of a solution, once its cases have passed.

import type { Case } from "../../challenge/cases.ts";
import type { Code, Host } from "../../session/session.ts";
import type { Judgement, JudgeOptions } from "../judge.ts";
import { judgeSeeds, type Seeds } from "../judge-seeds.ts";
import type { TaskToJudge } from "../task.ts";

export interface ToJudge {
  host: Host;
  task: TaskToJudge;
  solution: Code;
  seeds: Seeds;
  options: JudgeOptions;
}

/** A solution that has passed its cases, and the earlier steps. */
export interface Passed extends ToJudge {
  judgement: Judgement;
}

/** Judges any source on the cases, and on the steps before the present one. */
export type JudgeEarlier = (toJudge: ToJudge) => Promise<Judgement>;

export interface Step {
  appliesTo(task: TaskToJudge): boolean;
  /** Gives the judgement that it got, with any additions, or else a failure. */
  run(passed: Passed, judgeEarlier: JudgeEarlier): Promise<Judgement>;
  /** The same for further cases, which the solution itself has just passed: an offered input, or final cases. */
  onCases?(passed: Passed, cases: readonly Case[], judgeEarlier: JudgeEarlier): Promise<Judgement>;
}

async function judgeCases({ host, task, solution, seeds, options }: ToJudge): Promise<Judgement> {
  const judgement = await judgeSeeds(host, task, solution, seeds, options);
  const { verdict, cases } = judgement;
  // A broken toolchain looks just like this, and must not be blamed on the golfer.
  if (cases.passed === 0 && (verdict === "error" || verdict === "compile-error"))
    await host.selfTest(solution.language);
  return judgement;
}

/** Takes the steps that apply, until one fails. With `cases`, those are all that the steps run. */
export async function takeSteps(
  steps: readonly Step[],
  passed: Passed,
  cases?: readonly Case[],
): Promise<Judgement> {
  let { judgement } = passed;
  if (judgement.verdict !== "pass") return judgement;
  for (const [index, step] of steps.entries()) {
    if (!step.appliesTo(passed.task)) continue;
    const now = { ...passed, judgement };
    const judgeEarlier: JudgeEarlier = (other) => judgeThrough(steps.slice(0, index), other);
    const next = cases ? step.onCases?.(now, cases, judgeEarlier) : step.run(now, judgeEarlier);
    judgement = (await next) ?? judgement;
    if (judgement.verdict !== "pass") return { ...judgement, hasFailedStep: true };
  }
  return judgement;
}

export async function judgeThrough(steps: readonly Step[], toJudge: ToJudge): Promise<Judgement> {
  return takeSteps(steps, { ...toJudge, judgement: await judgeCases(toJudge) });
}
