import { Bench } from "tinybench";
import { parScript } from "../challenge/code.ts";
import type { Task } from "../challenge/task.ts";
import type { Course } from "../judge/course.ts";
import { REFERENCE_LANGUAGE } from "../languages/index.ts";
import type { Solution } from "../solution/solution.ts";

/** Median wall-clock time for all the cases in the sandbox, the judge's own work included. It never affects a rank. */
export interface Timing {
  solutionMs: number;
  /** Null where there is no reference. */
  referenceMs: number | null;
}

async function medianMs(course: Course, task: Task, solution: Solution, seed: string): Promise<number> {
  const suite = task.suite(seed);
  return course.withJudge(task, solution, { terse: true, lanes: 1 }, async (judge) => {
    // The warm-up compiles the solution and finds its convention.
    const bench = new Bench({ time: 500, iterations: 3, warmupTime: 0, warmupIterations: 1, throws: true });
    const [timed] = await bench.add("run", () => judge.judge(suite), { async: true }).run();
    return timed && "latency" in timed.result ? Math.round(timed.result.latency.p50 * 10) / 10 : Number.NaN;
  });
}

export async function timeAgainstReference(
  course: Course,
  task: Task,
  solution: Solution,
  seed: string,
): Promise<Timing> {
  const par = await parScript(task.challenge);
  return {
    solutionMs: await medianMs(course, task, solution, seed),
    referenceMs: par
      ? await medianMs(course, task, { language: REFERENCE_LANGUAGE, flags: "", source: par }, seed)
      : null,
  };
}
