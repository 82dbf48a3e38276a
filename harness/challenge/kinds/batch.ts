import { withoutLeadingNewline } from "../../model/codec/reading.ts";
import type { Io } from "../../model/io.ts";
import { fromLatin1, latin1Of } from "../../text/utf8.ts";
import type { Case } from "../cases.ts";
import type { Given, Kind, Share } from "./kind.ts";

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

/** Text takes as many lines as its answer has. A list takes one, or one for each item if there are lines to spare. */
function lineCounts(run: readonly Case[], total: number): number[] {
  return run.map(({ expected }) => {
    if (typeof expected === "string") return expected.replace(/\n$/, "").split("\n").length;
    return total > run.length && Array.isArray(expected) ? Math.max(1, expected.length) : 1;
  });
}

function split(given: Given, run: readonly Case[], io: Io | undefined): Share[][] {
  const printed = "printed" in given ? latin1Of(given.printed) : "";
  const text = withoutLeadingNewline(printed, { io, expected: run[0]?.expected });
  const lines = text.split(/(?<=\n)/);
  const counts = lineCounts(run, text.trimEnd().split("\n").length);
  return run.map((item, index) => {
    // Whatever is left over belongs to the last case, and spoils it.
    const own = lines.splice(0, index === run.length - 1 ? lines.length : counts[index]);
    return [{ item, given: { printed: fromLatin1(own.join("")) } }];
  });
}

export const batch: Kind = {
  needsCases: true,
  objectionTo: (shape) =>
    shape.kind === "one" && shape.params.length > 0
      ? undefined
      : 'a batch passes each case as an argument. Declare one case with "params" and "returns", or remove "kind".',
  takesOnlyPrograms: true,
  modes: (_, io) => [{ joinsInputs: true, runsOf, split: (given, run) => split(given, run, io) }],
};
