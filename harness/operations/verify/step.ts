import type { Case } from "../../challenge/cases.ts";
import { shownInput } from "../../challenge/cases.ts";
import { answerText } from "../../model/image/pixels.ts";

export interface Finding {
  subject: string;
  /** `note` is advice, and `skipped` means that a language is missing here. */
  status: "ok" | "note" | "failed" | "skipped";
  detail: string;
}

export type Outcome = [Finding["status"], string];

/** One thing that `verify` proves. */
export type Step = [subject: string, run: () => Outcome | Promise<Outcome>];

/** The standing seed, and a fresh one. */
export type Seeds = [string, string];

export const when = (condition: unknown, step: Step): Step[] => (condition ? [step] : []);

export const brief = (value: unknown) => answerText(value, 80);

/** A hidden case is named and not shown, since a log of `verify` may be public. */
export function caseLabel(item: Case): string {
  return item.origin === "hidden" ? `a hidden case (${item.name})` : brief(shownInput(item));
}
