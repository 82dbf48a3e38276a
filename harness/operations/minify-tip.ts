import { scaleOf } from "../challenge/scale.ts";
import type { Task } from "../challenge/task.ts";
import { judgeSolution } from "../judge/judge-solution.ts";
import { REPEATS } from "../judge/repeats.ts";
import type { Report } from "../judge/report.ts";
import { isBetter } from "../model/merit.ts";
import type { Runner } from "../runner/runner.ts";
import type { Prepared } from "../solution/prepare.ts";
import { type Solution, scoreOf } from "../solution/solution.ts";

/** The solution's minified form, if its language has one and it is shorter. */
export async function shorterForm({ solution, sources }: Prepared): Promise<Solution | undefined> {
  const { bundler, extensions } = solution.language;
  if (!bundler || sources) return undefined;
  try {
    const { script } = await bundler.bundle(`solution.${extensions[0]}`, solution.source);
    return script.length < solution.source.length ? { ...solution, source: script } : undefined;
  } catch {
    // The minifier refuses some scripts that run well, and a tip is never worth failing for.
    return undefined;
  }
}

/** The size of that form, if it passes the same cases in the same way and scores no worse. */
export async function minifiedBytes(
  runner: Runner,
  task: Task,
  shorter: Solution | undefined,
  report: Report,
) {
  if (!shorter || report.verdict !== "pass") return undefined;
  const options = {
    hint: report.convention ?? undefined,
    terse: true,
    maxTimeouts: 1,
    repeats: REPEATS.check,
  };
  const { verdict, score } = await judgeSolution(runner, task, shorter, [report.seed], options);
  const merit = { ...scoreOf(shorter), score };
  return verdict === "pass" && isBetter(scaleOf(task.challenge), merit, report) ? merit.bytes : undefined;
}
