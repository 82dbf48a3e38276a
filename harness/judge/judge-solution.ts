import type { Code, Host } from "../session/session.ts";
import type { Judgement, JudgeOptions } from "./judge.ts";
import type { Seeds } from "./judge-seeds.ts";
import { STEPS } from "./steps/index.ts";
import { judgeThrough } from "./steps/step.ts";
import type { TaskToJudge } from "./task.ts";

export { type Seeds, withJudge } from "./judge-seeds.ts";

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
