// The rules of the types `bytes` and `image`, as sentences for a golfer.
import type { Description } from "../challenge/describe.ts";
import { givesImage, type Shape } from "../challenge/shape.ts";
import { isBinary } from "../model/as-lists.ts";
import { rawPlaceIn } from "../model/codec/program-input.ts";

const IN_FUNCTIONS =
  "A function gets bytes as bytes in Python 3, a Buffer in JavaScript, and a list of ints in other languages, and may return either form.";

/** Whether what a program prints is not read as text, so that no rule on whitespace applies. */
export const givesRaw = (shape: Shape) =>
  shape.kind === "one" && (shape.returns.kind === "bytes" || shape.returns.kind === "image");

function imageRules({ pixels = 0, manyAnswers }: Description): string[] {
  const percent = Number((100 * pixels).toPrecision(6));
  const agreement = pixels > 0 ? `up to ${percent}% of its pixels may differ` : "every pixel must be right";
  return [
    "Print or return a PNG, PBM, PGM, PPM or SVG, or return rows of [r, g, b] from 0 to 255.",
    ...(manyAnswers ? [] : [`The image must have the right size, and ${agreement}.`]),
    "What is transparent counts as white. An SVG has no fonts and loads nothing, and is drawn at the right size if it states none.",
  ];
}

export function binaryRules(shape: Shape, description: Description): string[] {
  const types = (shape.kind === "one" ? [shape] : shape.functions)
    .flatMap(({ params, returns }) => [...params.map(({ type }) => type), returns])
    .filter((type) => type !== "opaque");
  const hasBytes = types.some((type) => type.kind !== "image" && isBinary(type));
  if (shape.kind === "several") return hasBytes ? [IN_FUNCTIONS] : [];
  const raw = shape.params[rawPlaceIn(shape.params.map(({ type }) => type))];
  const place = shape.params.length > 1 ? "the rest of stdin, after the other arguments," : "all of stdin,";
  return [
    raw && `A program reads ${raw.name} raw: it is ${place} with no newline added.`,
    shape.returns.kind === "bytes" &&
      "A program prints the result raw. Every byte counts, a final newline too.",
    hasBytes && IN_FUNCTIONS,
    givesImage(shape) && imageRules(description),
  ].flatMap((rule) => rule || []);
}
