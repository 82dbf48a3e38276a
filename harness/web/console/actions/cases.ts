import type { ListedCase } from "../../../operations/organiser/authoring/cases.ts";
import { addedCaseSentence, removedCaseSentence } from "../../../present/organiser-wording.ts";
import { clip } from "../../../text/phrases.ts";
import { html } from "../../html.ts";
import { type Fields, longField, showDialog, textField, tickBox } from "../dialog.ts";
import { perform } from "./perform.ts";

/** What a case's form must know of its challenge. */
export interface CaseContext {
  challenge: string;
  signatures: string[];
  hasWorkers: boolean;
}

const caseForm = ({ signatures, hasWorkers }: CaseContext, old?: ListedCase) => [
  html`<pre class="console-value">${signatures.join("\n")}</pre>`,
  longField(
    signatures.length > 1 ? "Input: a call" : "Input: the arguments as a JSON list",
    "input",
    old?.input,
  ),
  textField("Expected answer as JSON; empty to take the reference’s", "expected", old?.expected),
  tickBox("Expect an error", "error", old?.error),
  tickBox("Hidden from golfers", "hidden", old?.hidden ?? true),
  hasWorkers &&
    html`<p class="dim">Workers with a copy of their own need the changed file before they can judge this challenge.</p>`,
];

const caseFrom = (challenge: string, fields: Fields) => ({
  challenge,
  input: fields("input"),
  expected: fields("expected") || undefined,
  error: fields("error") !== "",
  hidden: fields("hidden") !== "",
});

export const CASE_ACTIONS = {
  addCase: (context: CaseContext) =>
    showDialog({
      title: `Add a case to ${context.challenge}`,
      body: caseForm(context),
      confirm: "Add the case",
      run: (fields) =>
        perform("add-case", caseFrom(context.challenge, fields), addedCaseSentence, {
          title: "Add this case?",
          confirm: "Add the case",
        }),
    }),

  editCase: ({ old, ...context }: CaseContext & { old: ListedCase }) =>
    showDialog({
      title: `Edit a case of ${context.challenge}`,
      body: caseForm(context, old),
      confirm: "Save the case",
      run: (fields) =>
        perform(
          "edit-case",
          { ...caseFrom(context.challenge, fields), version: old.version },
          "The case is saved.",
          {
            title: "Save this case?",
            confirm: "Save the case",
          },
        ),
    }),

  removeCase: ({ challenge, version, input }: { challenge: string; version: string; input: string }) =>
    perform("remove-case", { challenge, version }, removedCaseSentence, {
      title: "Remove this case?",
      note: `Its input is ${clip(input, 200)}. Submissions that failed on it are judged again.`,
      confirm: "Remove",
    }),
};
