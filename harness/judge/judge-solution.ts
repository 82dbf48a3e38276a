import type { Case } from "../challenge/cases.ts";
import type { Code, Host } from "../session/session.ts";
import { isLimitVerdict } from "./fault.ts";
import type { Judgement, JudgeOptions } from "./judge.ts";
import type { Seeds } from "./judge-seeds.ts";
import { STEPS } from "./steps/index.ts";
import { judgeThrough, type ToJudge, takeSteps } from "./steps/step.ts";
import type { TaskToJudge } from "./task.ts";

/** Judges the cases of each seed, and then takes each step that the challenge's kind and hooks add, until one fails. */
export function judgeSolution(
  host: Host,
  task: TaskToJudge,
  solution: Code,
  seeds: Seeds,
  options: JudgeOptions = {},
): Promise<Judgement> {
  return judgeThrough(STEPS, { host, task, solution, seeds, options });
}

export const hasStepsOnCases = (task: TaskToJudge) =>
  STEPS.some((step) => step.onCases && step.appliesTo(task));

/** How a solution fails a step on further cases, if it does. It has passed those cases itself, under `options.hint`. */
export async function failedStepOn(toJudge: ToJudge, cases: readonly Case[]): Promise<Judgement | undefined> {
  const judgement: Judgement = {
    verdict: "pass",
    seed: toJudge.seeds[0],
    cases: { passed: cases.length, total: cases.length },
    convention: toJudge.options.hint ?? null,
  };
  const take = () => takeSteps(STEPS, { ...toJudge, judgement }, cases);
  const first = await take();
  // The machine's load may have broken a limit, so that only counts the second time.
  const confirmed = isLimitVerdict(first.verdict) ? await take() : first;
  return confirmed.verdict === "pass" ? undefined : confirmed;
}
