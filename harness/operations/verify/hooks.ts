// Proves the challenge's variants and score on a sample source.

import { isDeepStrictEqual } from "node:util";
import { expectedClaims } from "../../challenge/cases.ts";
import { parSolution } from "../../challenge/code.ts";
import { fileFor, type Hook } from "../../challenge/code-files.ts";
import type { Task } from "../../challenge/task.ts";
import { MAX_VARIANTS } from "../../challenge/variant-code.ts";
import { REFERENCE_LANGUAGE } from "../../languages/index.ts";
import type { Runner } from "../../runner/runner.ts";
import { type Solution, scoreOf } from "../../solution/solution.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { type Outcome, type Step, when } from "./step.ts";

/** It is never run, so it need not be right. */
const SHORT_SOURCE: Solution = {
  language: REFERENCE_LANGUAGE,
  flags: "",
  source: Buffer.from('f=n=>"ab"+n'),
};
const SAME_EACH_TIME = "It must depend on its arguments alone";

async function sampleFor(task: Task): Promise<[name: string, Solution]> {
  const reference = await parSolution(task.challenge);
  return reference ? ["the reference", reference] : ["a short source", SHORT_SOURCE];
}

async function verifyVariants(task: Task, runner: Runner): Promise<Outcome> {
  let [name, sample] = await sampleFor(task);
  // A readable reference may be far longer than any answer.
  if ((await task.variants(sample)) === "too many") [name, sample] = ["a short source", SHORT_SOURCE];
  const [first, second] = [await task.variants(sample), await task.variants(sample)];
  if (first === "too many")
    return ["failed", `gives over ${grouped(MAX_VARIANTS)} variants, the limit, even of ${name}. List fewer`];
  if (!isDeepStrictEqual(first, second))
    return ["failed", `gave different variants of ${name} on two runs. ${SAME_EACH_TIME}`];
  if (first.length === 0) return ["note", `gives no variant of ${name}`];
  for (const language of new Set(first.map(({ language }) => language))) await runner.toolchain(language);
  return ["ok", `gives ${plural(first.length, "variant")} of ${name}. Only answers are judged on theirs`];
}

async function verifyScore(task: Task): Promise<Outcome> {
  const [name, sample] = await sampleFor(task);
  const cases = [...task.fixed, ...task.hidden].filter(({ error }) => !error);
  const results = expectedClaims(cases);
  if (results.length < cases.length) return ["note", "was not run, since no reference gives it results"];
  const score = () => task.score(sample, scoreOf(sample).bytes, results);
  const [first, second] = [await score(), await score()];
  if (first !== second) return ["failed", `gave ${name} ${first} and then ${second}. ${SAME_EACH_TIME}`];
  return ["ok", `gives ${first} for ${name} with the expected answers`];
}

/** Without score.* the shortest wins, which is the opposite of what "highest" asks for. */
const withoutScore = ({ challenge: { best } }: Task): Outcome => [
  best === "highest" ? "failed" : "note",
  '"best" and "unit" do nothing without score.*, so the shortest wins. Add score.py, or remove them',
];

export function hookSteps(task: Task, runner: Runner): Step[] {
  const step = (hook: Hook, run: Step[1]): Step[] => {
    const file = fileFor(task.challenge, hook);
    return file === undefined ? [] : [[file, run]];
  };
  const { best, unit } = task.challenge;
  return [
    ...step("variants", () => verifyVariants(task, runner)),
    ...step("score", () => verifyScore(task)),
    ...when((best ?? unit) && !task.has("score"), ["challenge.json", () => withoutScore(task)]),
  ];
}
