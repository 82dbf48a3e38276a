import type { Case } from "../cases.ts";
import { resultsIn } from "./batch-results.ts";
import type { Kind } from "./kind.ts";

const MAX_RUN_CASES = 100;
/** Of a run's input and of its answers. It keeps well within the system's limit on arguments. */
const MAX_RUN_BYTES = 64 * 1024;

/** A case that expects an error ends its run, so it has one to itself. */
function runsOf(cases: readonly Case[]): Case[][] {
  const runs: Case[][] = [];
  let bytes = 0;
  for (const item of cases.filter(({ error }) => !error)) {
    const size = JSON.stringify([item.input, item.expected]).length;
    const last = runs.at(-1);
    const fits = last && last.length < MAX_RUN_CASES && bytes + size <= MAX_RUN_BYTES;
    if (fits) last.push(item);
    else runs.push([item]);
    bytes = fits ? bytes + size : size;
  }
  return [...runs, ...cases.filter(({ error }) => error).map((item) => [item])];
}

export const batch: Kind = {
  needsCases: true,
  objectionTo: (shape) =>
    shape.kind === "one" && shape.params.length > 0
      ? undefined
      : 'a batch passes each case as an argument. Declare one case with "params" and "returns", or remove "kind".',
  takesOnlyPrograms: true,
  modes: (_, rules) => [{ joinsInputs: true, runsOf, split: (given, run) => resultsIn(given, run, rules) }],
};
