import { Bench } from "tinybench";
import { parSolution } from "../challenge/code.ts";
import type { Task } from "../challenge/task.ts";
import { withJudge } from "../judge/judge-seeds.ts";
import { REPEATS } from "../judge/repeats.ts";
import type { Timing } from "../judge/report.ts";
import type { Runner } from "../runner/runner.ts";
import type { Solution } from "../solution/solution.ts";

async function medianMs(runner: Runner, task: Task, solution: Solution, seed: string): Promise<number> {
  const suite = await task.suite(seed);
  return withJudge(
    runner,
    task,
    solution,
    suite.signatures,
    { terse: true, lanes: 1, repeats: REPEATS.none },
    async (judge) => {
      // The warm-up compiles the solution and finds its convention.
      const bench = new Bench({ time: 500, iterations: 3, warmupTime: 0, warmupIterations: 1, throws: true });
      const [timed] = await bench.add("run", () => judge.judge(suite), { async: true }).run();
      return timed && "latency" in timed.result ? Math.round(timed.result.latency.p50 * 10) / 10 : Number.NaN;
    },
  );
}

export async function timeAgainstReference(
  runner: Runner,
  task: Task,
  solution: Solution,
  seed: string,
): Promise<Timing> {
  const par = await parSolution(task.challenge);
  return {
    solutionMs: await medianMs(runner, task, solution, seed),
    referenceMs: par ? await medianMs(runner, task.forReference, par, seed) : null,
  };
}
