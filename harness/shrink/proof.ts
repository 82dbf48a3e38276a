import type { Suite } from "../challenge/suite.ts";
import type { Task } from "../challenge/task.ts";
import type { Judge, Judgement, JudgeOptions } from "../judge/judge.ts";
import { withJudge } from "../judge/judge-seeds.ts";
import type { Convention } from "../model/convention.ts";
import type { Runner } from "../runner/runner.ts";
import type { Solution } from "../solution/solution.ts";
import type { FreshCases } from "./fresh-cases.ts";

/** The real judge, in new sandboxes and under the challenge's own limits, on the fixed cases and every fresh one. */
export class Proof {
  constructor(
    private readonly runner: Runner,
    private readonly task: Task,
    private readonly cases: FreshCases,
    private readonly overrides: Convention,
  ) {}

  /** The first judgement that fails, or else one that passes. */
  async judge(solution: Solution, onProgress: (passed: number) => void): Promise<Judgement> {
    const { runner, task } = this;
    const suites = this.cases.all();
    const judgeWith = <Result>(
      suite: Suite,
      options: JudgeOptions,
      work: (judge: Judge) => Promise<Result>,
    ) => withJudge(runner, task, solution, suite.signatures, { ...options, terse: true }, work);
    // With no hint, as `golf check` will have none. The convention that it finds must then serve for every case.
    const first = (await suites.next()).value as Suite;
    let judgement = await judgeWith(first, { overrides: this.overrides }, (judge) => judge.judge(first));
    const convention = judgement.convention ?? {};
    let passed = first.random.length;
    let next = await suites.next();
    while (!next.done && judgement.verdict === "pass") {
      await judgeWith(next.value, { only: convention }, async (judge) => {
        do {
          // The fixed cases come again, since a loose reading of a bool is only offered where both answers occur.
          const suite = { ...(next.value as Suite), fixed: task.fixed };
          judgement = await judge.judge(suite);
          passed += suite.random.length;
          onProgress(passed);
          next = await suites.next();
        } while (!next.done && judgement.verdict === "pass" && task.commonSignatures);
      });
    }
    return judgement;
  }
}
