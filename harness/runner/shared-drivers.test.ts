import { expect, test } from "vitest";
import { judgeSolution } from "../judge/judge-solution.ts";
import { SOLUTION, sumTask } from "../testing/scripted.ts";
import { Runner } from "./runner.ts";

/** The second is right only in a process where the first has run. */
const SOURCES = ["process.one=1;(a,b)=>a+b", "(a,b)=>(a+b)*process.one"];

async function verdictsOn(host, beforeEach = async () => {}) {
  const [task, verdicts] = [await sumTask(), []];
  for (const source of SOURCES) {
    await beforeEach(task);
    const solution = { ...SOLUTION, source: Buffer.from(source) };
    verdicts.push((await judgeSolution(host, task, solution, ["seed"], { terse: true })).verdict);
  }
  return verdicts;
}

test("golf's own sources may share a driver, but golfers' never do, though theirs start early", async () => {
  const runner = await Runner.open(undefined, "auto");
  expect(await runner.withSharedDrivers(verdictsOn)).toEqual(["pass", "pass"]);
  const warmUp = (task) => runner.warmDriver(SOLUTION.language, task.challenge);
  expect(await verdictsOn(runner, warmUp).finally(() => runner.close())).toEqual(["pass", "wrong"]);
});
