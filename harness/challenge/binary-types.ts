// Where a challenge may use the types `bytes` and `image`, and the defaults that an image changes.
import type { JsonFile } from "../files/json.ts";
import type { Limits } from "../model/limits.ts";
import { contains, isMap, type Type } from "../model/type.ts";
import type { Comparison } from "./compare.ts";
import { givesImage, type Shape } from "./shape.ts";

interface Settings {
  kind?: string | undefined;
  compare: Comparison;
  random: number;
  limits: Limits;
}

/** A plain PPM takes up to 12 bytes for a pixel, and an image is slower to judge than a number. */
const IMAGE_DEFAULTS = { outputKiB: 16_384, random: 100 };
/** These cut what a program reads or prints into lines, or take it as text. */
const KINDS_OF_TEXT = ["batch", "sequence"];
const IMAGE_PLACE =
  'an image can only be the whole result of a challenge with one function, as in "returns": "image". To give a solution pixels, use int[][][], or bytes for a file.';

const holds = (type: Type | "opaque", kind: Type["kind"]) => type !== "opaque" && contains(type, kind);

function checkPlaces(file: JsonFile, shape: Shape): void {
  for (const [index, { params, returns }] of (shape.kind === "one" ? [shape] : shape.functions).entries()) {
    const at = shape.kind === "one" ? [] : ["functions", index];
    const place = params.findIndex(({ type }) => holds(type, "image"));
    if (place >= 0) throw file.errorAt([...at, "params", place, "type"], IMAGE_PLACE);
    if (holds(returns, "image") && !givesImage(shape)) throw file.errorAt([...at, "returns"], IMAGE_PLACE);
  }
}

function objectionToKind(shape: Shape, kind: string | undefined): string | undefined {
  if (kind === undefined || shape.kind !== "one") return undefined;
  if (givesImage(shape)) return `a ${kind} challenge cannot give an image. Remove "kind".`;
  const types = [...shape.params.map(({ type }) => type), shape.returns];
  return KINDS_OF_TEXT.includes(kind) && types.some((type) => holds(type, "bytes"))
    ? `a ${kind} challenge is read as lines of text, so it cannot have bytes. Use int[], or remove "kind".`
    : undefined;
}

function objectionToComparison(shape: Shape, compare: Comparison): string | undefined {
  const keys = typeof compare === "object" ? Object.keys(compare) : compare === "exact" ? [] : [compare];
  if (givesImage(shape))
    return keys.every((key) => key === "pixels")
      ? undefined
      : 'images are compared by their pixels. Use "exact", or a share that may differ, like { "pixels": 0.01 }.';
  if (keys.includes("pixels")) return '"pixels" is only for a challenge that has "returns": "image".';
  const results = shape.kind === "one" ? [shape.returns] : shape.functions.map(({ returns }) => returns);
  return typeof compare === "object" && results.some((type) => holds(type, "bytes"))
    ? 'bytes are compared exactly. Remove "compare", or write a checker.'
    : undefined;
}

/** Refuses what does not go with bytes or an image, and gives the settings with an image's defaults. */
export function settingsForTypes<Given extends Settings>(
  file: JsonFile,
  shape: Shape,
  settings: Given,
): Given {
  checkPlaces(file, shape);
  const toKind = objectionToKind(shape, settings.kind);
  if (toKind) throw file.errorAt(["kind"], toKind);
  const toComparison = objectionToComparison(shape, settings.compare);
  if (toComparison) throw file.errorAt(["compare"], toComparison);
  if (!givesImage(shape)) return settings;
  const { random = IMAGE_DEFAULTS.random, limits } = isMap(file.value) ? file.value : {};
  const { outputKiB = IMAGE_DEFAULTS.outputKiB } = isMap(limits) ? limits : {};
  return { ...settings, random, limits: { ...settings.limits, outputKiB } };
}
