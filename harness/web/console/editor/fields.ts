// The editor's markup holds no text, so typing never redraws a field. This file keeps the fields and the edits in step.

import { type ParseError, parse } from "jsonc-parser";
import { wordsIn } from "../../../challenge/tags.ts";
import { messageOf } from "../../../errors.ts";
import { withJsonValue } from "../../../text/json-edits.ts";
import { all } from "../../client/dom.ts";
import { html } from "../../html.ts";
import { ask } from "../requests.ts";
import type { Edits } from "./edits.ts";

const SETTINGS = "challenge.json";
const PREVIEW_DELAY_MS = 300;

type Field = HTMLInputElement | HTMLTextAreaElement;

/** A field that shows one key of challenge.json. */
interface KeyField {
  read(field: Field): unknown;
  write(field: Field, value: unknown): void;
}

const asText = (blank: unknown): KeyField => ({
  read: ({ value }) => value.trim() || blank,
  write: (field, value = "") => Object.assign(field, { value }),
});

const KEYS: Record<string, KeyField> = {
  title: asText(""),
  returns: asText(undefined),
  tags: {
    read: ({ value }) => (wordsIn([value]).length > 0 ? wordsIn([value]) : undefined),
    write: (field, tags) => Object.assign(field, { value: Array.isArray(tags) ? tags.join(", ") : "" }),
  },
  draft: {
    read: (field) => (field as HTMLInputElement).checked || undefined,
    write: (field, value) => Object.assign(field, { checked: value === true }),
  },
  params: {
    read: ({ value }) =>
      value
        .split("\n")
        .filter((line) => line.trim())
        .map((line) => {
          const [name = "", ...type] = line.split(":");
          return { name: name.trim(), type: type.join(":").trim() };
        }),
    write(field, params) {
      field.value = Array.isArray(params)
        ? params.map((each) => `${each?.name}: ${each?.type}`).join("\n")
        : "";
    },
  },
};

/** Nothing while challenge.json is not a JSON object. */
function settingsIn(edits: Edits): Record<string, unknown> | undefined {
  const errors: ParseError[] = [];
  const value = parse(edits.textOf(SETTINGS), errors, { allowTrailingComma: true });
  return errors.length === 0 && value?.constructor === Object ? value : undefined;
}

const previewed = new WeakMap<Element, string>();
let previewTimer: ReturnType<typeof setTimeout> | undefined;

function previewSpec(edits: Edits, place: Element): void {
  const body = { challenge: edits.challenge, spec: edits.textOf("spec.md") };
  const key = JSON.stringify(body);
  if (previewed.get(place) === key) return;
  clearTimeout(previewTimer);
  previewed.set(place, key);
  previewTimer = setTimeout(async () => {
    const preview = await ask("spec-preview", body).catch((error) => ({
      html: html`<p class="problem">${messageOf(error)}</p>`.toString(),
    }));
    if (previewed.get(place) === key) place.innerHTML = preview.html;
  }, PREVIEW_DELAY_MS);
}

/** A field that already means the right thing is left alone, with its caret and its spacing. */
export function fillFields(edits: Edits): void {
  for (const field of all<Field>("[data-file]")) {
    const text = edits.textOf(field.dataset.file as string);
    if (field.value !== text) field.value = text;
  }
  const settings = settingsIn(edits);
  for (const [key, { read, write }] of Object.entries(KEYS))
    for (const field of all<Field>(`[data-key="${key}"]`)) {
      field.disabled = !settings || ("functions" in settings && (key === "params" || key === "returns"));
      if (settings && JSON.stringify(read(field)) !== JSON.stringify(settings[key]))
        write(field, settings[key]);
    }
  if (!settings) for (const details of all<HTMLDetailsElement>("#all-settings")) details.open = true;
  for (const place of all("#spec-preview")) previewSpec(edits, place);
}

export function takeInput(edits: Edits, field: Field): void {
  const { file, key = "" } = field.dataset;
  if (file) edits.write(file, field.value);
  else if (KEYS[key])
    edits.write(SETTINGS, withJsonValue(edits.textOf(SETTINGS), [key], KEYS[key].read(field)));
}
