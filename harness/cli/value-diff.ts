import { diffChars } from "diff";
import { aroundFirstDifference } from "../present/failure-fields.ts";
import { diffLines } from "../text/diff.ts";
import { clip } from "../text/phrases.ts";
import { changedPieces, visibleLine } from "../text/visible.ts";
import { color } from "./terminal.ts";

const CONTEXT = 2;
const MAX_LINES = 30;
const MAX_CHANGED = 10;
const CUT = { width: 160, context: 40 };

const distinct = (text: string) =>
  changedPieces(text)
    .map((piece) => piece.text)
    .join("");

/** Spaces at either end are easy to miss. */
const showLine = (line: string) =>
  visibleLine(line).replace(/^ +| +$/g, (spaces) => "·".repeat(spaces.length));

/** Two one-line texts, cut to the part where they first differ, with the differences marked. */
export function markedPair(expected: string, actual: string): [string, string] {
  const [wanted, given] = aroundFirstDifference(expected, actual, CUT);
  const changes = diffChars(wanted, given);
  const side = (skip: "added" | "removed", mark: (text: string) => string) =>
    changes
      .map((change) =>
        change[skip] ? "" : change.added || change.removed ? mark(distinct(change.value)) : change.value,
      )
      .join("");
  return [side("added", color.green), side("removed", color.red)];
}

/** A long line is cut to where it differs from the one in its place among `others`. */
function changedLines(lines: string[], others: string[], sign: string, paint: (text: string) => string) {
  const shown = lines.slice(0, MAX_CHANGED).map((line, index) => {
    const [cut] = aroundFirstDifference(line, others[index] ?? "", CUT);
    return paint(`${sign} ${distinct(showLine(cut))}`);
  });
  const more = lines.length - shown.length;
  return more > 0 ? [...shown, color.dim(`  … ${more} more`)] : shown;
}

/** A line diff: `-` is expected, `+` is what the solution gave. */
export function lineDiff(expected: string, actual: string): string[] {
  const stretches = diffLines(expected.split("\n"), actual.split("\n"));
  const lines = stretches.flatMap((stretch, index) => {
    if (!("same" in stretch)) {
      const { before, after } = stretch;
      return [
        ...changedLines(before, after, "-", color.green),
        ...changedLines(after, before, "+", color.red),
      ];
    }
    const { same } = stretch;
    const shown = (from: string[]) => from.map((line) => `  ${showLine(clip(line, CUT.width))}`);
    const head = index === 0 ? [] : same.slice(0, CONTEXT);
    const tail = index === stretches.length - 1 ? [] : same.slice(head.length).slice(-CONTEXT);
    const gap = same.length > head.length + tail.length ? [color.dim("  …")] : [];
    return [...shown(head), ...gap, ...shown(tail)];
  });
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), color.dim("  … and more")] : lines;
}
