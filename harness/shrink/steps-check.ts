import { scaleOf } from "../challenge/scale.ts";
import type { Task } from "../challenge/task.ts";
import { QUICK_ANSWER } from "../judge/judge.ts";
import { judgeSolution } from "../judge/judge-solution.ts";
import type { Report } from "../judge/report.ts";
import { STEPS } from "../judge/steps/index.ts";
import type { Convention } from "../model/convention.ts";
import { compareScores, type Merit } from "../model/merit.ts";
import type { Runner } from "../runner/runner.ts";
import type { Solution } from "../solution/solution.ts";

type Scored = Pick<Merit, "score">;

const keyOf = ({ source }: Solution) => source.toString("latin1");

/** What the screen and the proof leave out, since they only run cases: the judge's later steps, and so the score. */
export class StepsCheck {
  /** Null for a source that fails. */
  private readonly known = new Map<string, Scored | null>();
  private readonly seed: string;

  constructor(
    private readonly runner: Runner,
    private readonly task: Task,
    private readonly overrides: Convention,
    original: { solution: Solution; report: Report },
  ) {
    this.seed = original.report.seed;
    this.known.set(keyOf(original.solution), { score: original.report.score });
  }

  /** For the original, or a source that `allows` has passed. */
  scoreOf(solution: Solution): number | undefined {
    return this.known.get(keyOf(solution))?.score;
  }

  /** Whether `solution` passes those steps, with a score that is no worse than that of `before`. */
  async allows(solution: Solution, before: Solution): Promise<boolean> {
    const { runner, task, overrides } = this;
    if (!STEPS.some((step) => step.appliesTo(task))) return true;
    const key = keyOf(solution);
    if (!this.known.has(key)) {
      const options = { overrides, terse: true, ...QUICK_ANSWER };
      const { verdict, score } = await judgeSolution(runner, task, solution, [this.seed], options);
      this.known.set(key, verdict === "pass" ? { score } : null);
    }
    const found = this.known.get(key);
    return !!found && compareScores(scaleOf(task.challenge), found, { score: this.scoreOf(before) }) <= 0;
  }
}
