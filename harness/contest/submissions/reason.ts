// Why a submission failed, as its record says it.
import { type Case, shownInput } from "../../challenge/cases.ts";
import type { Report } from "../../judge/report.ts";
import type { Value } from "../../model/type.ts";
import { clip } from "../../text/phrases.ts";

const onInput = (input: Value[]) => ` on ${clip(JSON.stringify(input), 200)}`;

export function reasonOf({ failure }: Pick<Report, "failure">): string | undefined {
  return failure && clip(failure.message, 300) + (failure.input ? onInput(failure.input) : "");
}

/** Names the visible case that a reason is about, if any. The rest is left out, since the solution may have put secret inputs in it. */
export function visibleCaseIn(reason: string, visible: readonly Case[]): string | undefined {
  const inputs = visible.map((item) => onInput(shownInput(item)));
  const index = inputs.findIndex((input) => reason.endsWith(input));
  return index < 0 ? undefined : `failed visible case ${index + 1},${inputs[index]}`;
}
