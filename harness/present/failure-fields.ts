import type { Picture } from "../challenge/hooks.ts";
import type { Failure } from "../judge/explain.ts";
import type { ShownImage, ShownImages } from "../model/image/decoder.ts";
import type { Type } from "../model/type.ts";
import { clip } from "../text/phrases.ts";
import { fromLatin1 } from "../text/utf8.ts";
import { bytesInLine, shownInLine, shownInRows, valueText } from "./shown-values.ts";

export interface LabelledValue {
  label: string;
  value: unknown;
}

export type FailureField =
  | { kind: "message" | "output"; label: string; text: string }
  | { kind: "arguments"; label: string; values: unknown[] }
  | ({ kind: "answer" } & LabelledValue)
  /** Two answers that should have been equal, so their differences are worth marking. */
  | { kind: "comparison"; expected: LabelledValue; actual: LabelledValue }
  | { kind: "images"; images: (ShownImage & { label: string })[] }
  | { kind: "pictures"; label: string; pictures: Picture[] };

/** `label` is that of the expected image. */
export function imageFields({ expected, actual, difference }: ShownImages, label: string) {
  const images = [
    expected && { ...expected, label },
    actual && { ...actual, label: "actual" },
    difference && { ...difference, label: "difference" },
  ].flatMap((image) => image ?? []);
  return images.length > 0 ? [{ kind: "images" as const, images }] : [];
}

const argumentsShown = (values: readonly unknown[], types: readonly Type[] = []) =>
  values.map((value, at) => shownInLine(value, types[at]));

function answerFields(failure: Failure): FailureField[] {
  const shown = (value: unknown) => shownInRows(value ?? null, failure.signature?.returns);
  const expected = { label: failure.manyAnswers ? "could be" : "expected", value: shown(failure.expected) };
  if (failure.images) return imageFields(failure.images, expected.label);
  const actual = { label: "actual", value: shown(failure.actual) };
  // Null also stands for "no expected answer", but only a checker's case or an error's can lack one.
  const expectsNull = failure.expected === null && !failure.manyAnswers && !failure.expectsError;
  const known = [actual, expected].filter(
    (answer) => answer.value !== null || (answer === expected && expectsNull),
  );
  // A checker may object to the source of a solution whose answer is right.
  if (known.length === 2 && JSON.stringify(failure.expected) === JSON.stringify(failure.actual)) return [];
  if (known.length === 2 && !failure.manyAnswers) return [{ kind: "comparison", expected, actual }];
  return known.map((answer) => ({ kind: "answer", ...answer }));
}

/** The input as the code got it, where that adds to the case's own. */
function receivedFields({ received }: Failure, input: unknown[]): FailureField[] {
  const shown = (label: string, values: readonly unknown[]): FailureField[] =>
    values.length > 0 ? [{ kind: "arguments", label, values: [...values] }] : [];
  if (!received) return [];
  if ("arguments" in received) {
    const values = argumentsShown(received.arguments, received.types);
    return argumentsText(values) === argumentsText(input) ? [] : shown("received", values);
  }
  const stdin = received.isBinary ? bytesInLine(fromLatin1(received.stdin)) : received.stdin;
  // Bytes that are the only argument come just as the input shows them.
  const isNews = stdin !== "" && !(received.isBinary && input.length === 1);
  return [...shown("stdin", isNews ? [stdin] : []), ...shown("argv", received.argv)];
}

/** What there is to show of a failure, in order. */
export function failureFields(failure: Failure): FailureField[] {
  const { message, pictures = [], stderr = "", printed = "" } = failure;
  const input = argumentsShown(failure.input ?? [], failure.signature?.params);
  const fields: FailureField[] = [{ kind: "message", label: "problem", text: message }];
  if (failure.variant)
    fields.push({ kind: "output", label: "variant", text: failure.variant.source || "(empty)" });
  if (input.length > 0) fields.push({ kind: "arguments", label: "input", values: input });
  fields.push(...receivedFields(failure, input));
  if (failure.expectsError) fields.push({ kind: "output", label: "expected", text: "an error" });
  fields.push(...answerFields(failure));
  if (printed.trim()) fields.push({ kind: "output", label: "printed", text: printed.trimEnd() });
  if (pictures.length > 0) fields.push({ kind: "pictures", label: "picture", pictures });
  if (stderr.trim()) fields.push({ kind: "output", label: "stderr", text: stderr.trimEnd() });
  return fields;
}

/** As they would stand between the brackets of a call. */
export const argumentsText = (values: unknown[]) => valueText(values).slice(1, -1);

/** Cuts two texts to `width`. If that would hide their first difference, both start `context` before it. */
export function aroundFirstDifference(
  expected: string,
  actual: string,
  { width, context }: { width: number; context: number },
): [string, string] {
  let common = 0;
  while (common < expected.length && expected[common] === actual[common]) common++;
  const from = common > width - context ? common - context : 0;
  const cut = (text: string) => (from ? "…" : "") + clip(text.slice(from), width);
  return [cut(expected), cut(actual)];
}
