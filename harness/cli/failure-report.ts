import type { Failure } from "../judge/explain.ts";
import { clip } from "../text/phrases.ts";
import { visible, visibleLine } from "../text/visible.ts";
import { pictureLines } from "./picture.ts";
import { color } from "./terminal.ts";
import { lineDiff, markedPair } from "./value-diff.ts";

const LABEL_WIDTH = 10;
const MAX_LINES = 20;

export function field(label: string, lines: string[]): string[] {
  return lines.map((line, index) =>
    `  ${color.dim((index ? "" : label).padEnd(LABEL_WIDTH))}${line}`.trimEnd(),
  );
}

const json = (value: unknown) => visibleLine(JSON.stringify(value));

function textLines(text: string): string[] {
  const lines = visible(text.trimEnd())
    .split("\n")
    .map((line) => clip(line, 300));
  return lines.length > MAX_LINES
    ? [...lines.slice(0, MAX_LINES / 2), "…", ...lines.slice(-MAX_LINES / 2)]
    : lines;
}

function answerLines({ expected = null, actual = null, manyAnswers }: Failure): string[] {
  const label = manyAnswers ? "e.g." : "expected";
  const shown = (value: unknown, name: string) =>
    value === null ? [] : field(name, [clip(json(value), 400)]);
  if (manyAnswers || actual === null || expected === null)
    return [...shown(actual, "actual"), ...shown(expected, label)];
  if (typeof expected === "string" && typeof actual === "string" && (expected + actual).includes("\n")) {
    return field("diff", [color.dim("- expected, + actual"), ...lineDiff(expected, actual)]);
  }
  const [wanted, given] = markedPair(json(expected), json(actual));
  return [...field("expected", [wanted]), ...field("actual", [given])];
}

export function failureLines(failure: Failure): string[] {
  const { message, input, stderr, pictures = [] } = failure;
  return [
    ...field("problem", textLines(message)),
    ...(input?.length ? field("input", [clip(json(input).slice(1, -1), 1000)]) : []),
    ...answerLines(failure),
    ...pictures.flatMap((picture) => field("picture", pictureLines(picture))),
    ...(stderr?.trim() ? field("stderr", textLines(stderr)) : []),
  ];
}
