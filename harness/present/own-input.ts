// The browser's scripts use this file too, so it uses nothing of Node's.

import type { Tried } from "../judge/tried.ts";
import { type FailureField, failureFields, imageFields } from "./failure-fields.ts";
import { shownInLine } from "./shown-values.ts";

export type TriedField = Exclude<FailureField, { kind: "comparison" | "pictures" }>;

export function triedHeadline({ isRight, error }: Tried): string {
  if (isRight !== undefined) return `On your input, the answer is ${isRight ? "right" : "wrong"}.`;
  return error ? "On your input, it failed." : "On your input, it ran. Its answer is not judged.";
}

/** What there is to show of a run on the golfer's own input, in order, as the fields that a failure has. */
export function triedFields(tried: Tried): TriedField[] {
  const { input, received, returned, printed, term, stderr, error, expected, signature, images } = tried;
  const answer = (label: string, value: unknown): TriedField[] =>
    value === undefined ? [] : [{ kind: "answer", label, value: shownInLine(value, signature?.returns) }];
  const output = (label: string, text = ""): TriedField[] =>
    text.trim() ? [{ kind: "output", label, text: text.trimEnd() }] : [];
  const isSilent = returned === undefined && !images?.actual && !error && !printed?.trim();
  return [
    ...failureFields({ message: "", input, received, signature }).filter((part) => part.kind === "arguments"),
    ...answer("returned", returned),
    ...output("printed", isSilent ? "(nothing)" : printed),
    ...answer("term", term),
    ...answer("reference", expected),
    ...imageFields(images ?? {}, "reference"),
    ...output("error", error),
    ...output("stderr", stderr),
  ];
}
