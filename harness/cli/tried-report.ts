import type { Tried } from "../judge/tried.ts";
import { argumentsText } from "../present/failure-fields.ts";
import { type TriedField, triedFields, triedHeadline } from "../present/own-input.ts";
import { valueText } from "../present/shown-values.ts";
import { visible } from "../text/visible.ts";
import { field, imageLines } from "./failure-report.ts";
import { color } from "./terminal.ts";

function textOf(part: Exclude<TriedField, { kind: "images" }>): string {
  if (part.kind === "arguments") return argumentsText(part.values);
  return part.kind === "answer" ? valueText(part.value) : part.text;
}

/** Nothing is cut short, as it is in a failure: seeing the output is the point. */
export const triedText = (tried: Tried): string =>
  [
    color.bold(triedHeadline(tried)),
    ...triedFields(tried).flatMap((part) =>
      part.kind === "images" ? imageLines(part) : field(part.label, visible(textOf(part)).split("\n")),
    ),
  ].join("\n");
