import type { Failure } from "../judge/explain.ts";
import { imageText } from "../model/image/pixels.ts";
import {
  argumentsText,
  type FailureField,
  failureFields,
  type LabelledValue,
} from "../present/failure-fields.ts";
import { valueText } from "../present/shown-values.ts";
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

const json = (value: unknown) => visibleLine(valueText(value));

function textLines(text: string): string[] {
  const lines = visible(text.trimEnd())
    .split("\n")
    .map((line) => clip(line, 300));
  return lines.length > MAX_LINES
    ? [...lines.slice(0, MAX_LINES / 2), "…", ...lines.slice(-MAX_LINES / 2)]
    : lines;
}

function comparisonLines(expected: LabelledValue, actual: LabelledValue): string[] {
  const [wanted, given] = [expected.value, actual.value];
  if (typeof wanted === "string" && typeof given === "string" && (wanted + given).includes("\n"))
    return field("diff", [color.dim(`- ${expected.label}, + ${actual.label}`), ...lineDiff(wanted, given)]);
  const [wantedLine, givenLine] = markedPair(json(wanted), json(given));
  return [...field(expected.label, [wantedLine]), ...field(actual.label, [givenLine])];
}

/** A terminal gets only their sizes. The message says where they differ. */
export const imageLines = ({ images }: FailureField & { kind: "images" }): string[] =>
  images.flatMap((image) => (image.label === "difference" ? [] : field(image.label, [imageText(image)])));

function linesFor(part: FailureField): string[] {
  switch (part.kind) {
    case "message":
    case "output":
      return field(part.label, textLines(part.text));
    case "arguments":
      return field(part.label, [clip(visibleLine(argumentsText(part.values)), 1000)]);
    case "answer":
      return field(part.label, [clip(json(part.value), 400)]);
    case "comparison":
      return comparisonLines(part.expected, part.actual);
    case "images":
      return imageLines(part);
    case "pictures":
      return part.pictures.flatMap((picture) => field(part.label, pictureLines(picture)));
  }
}

export const failureLines = (failure: Failure): string[] => failureFields(failure).flatMap(linesFor);
