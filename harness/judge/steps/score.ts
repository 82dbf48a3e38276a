import type { Case } from "../../challenge/cases.ts";
import { tidyResult } from "../../challenge/compare.ts";
import { kindOf, readingIo } from "../../challenge/kinds/index.ts";
import type { Claim } from "../../challenge/own-code.ts";
import type { Value } from "../../model/type.ts";
import { asUtf8 } from "../../solution/code-page.ts";
import { scoreBy } from "../../solution/count.ts";
import type { Judgement } from "../judge.ts";
import { judgeSeeds } from "../judge-seeds.ts";
import { taskWith } from "../task.ts";
import type { Passed, Step } from "./step.ts";

/** The same for every solution, so that each meets the cases in the same order. */
const ORDER_KEY = Uint8Array.from({ length: 32 }, (_, at) => at + 1);

/** Runs the fixed and hidden cases once more, and notes each result that is accepted. */
async function resultsOf({ host, task, solution, judgement, options }: Passed): Promise<Claim[] | Judgement> {
  const written = { ...(await task.suite(judgement.seed)), random: [], orderKey: ORDER_KEY };
  const source = asUtf8(solution.source, solution.language.codePage);
  const { fixed, hidden } = kindOf(task.challenge).ownSource?.suiteFor(written, source) ?? written;
  const cases = [...fixed, ...hidden].filter(({ error }) => !error);
  if (cases.length === 0) return [];
  const outputs = new Map<Case, Value>();
  const noting = taskWith(task, {
    suite: async () => written,
    isExpected(item, output) {
      const isRight = task.isExpected(item, output);
      if (isRight) outputs.set(item, output);
      return isRight;
    },
    async objections(claims, code) {
      const objections = await task.objections(claims, code);
      for (const [index, { item, output }] of claims.entries())
        if (objections[index] === undefined) outputs.set(item, output);
      return objections;
    },
  });
  const again = await judgeSeeds(host, noting, solution, [judgement.seed], {
    only: judgement.convention ?? {},
    lanes: options.lanes,
    terse: options.terse,
  });
  if (again.verdict !== "pass") return again;
  // A result that spells its answer exactly is never read, and so never noted.
  return cases.map((item) => ({
    item,
    output: tidyResult(outputs.get(item) ?? item.expected ?? null, readingIo(task.challenge)),
  }));
}

/** Gives a solution the number that it is ranked by. */
export const score: Step = {
  appliesTo: (task) => task.has("score"),
  async run(passed) {
    const { task, solution, judgement } = passed;
    const results = await resultsOf(passed);
    if (!Array.isArray(results)) return results;
    const { bytes } = scoreBy(solution.language, solution.source, solution.flags);
    return { ...judgement, score: await task.score(solution, bytes, results) };
  },
};
