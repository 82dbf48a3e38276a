import type { LoadedChallenge } from "../../../operations/organiser/authoring/load.ts";
import { clip, plural } from "../../../text/phrases.ts";
import { type Content, html } from "../../html.ts";
import type { CaseContext } from "../actions/cases.ts";
import { type Edits, editsOf } from "../editor/edits.ts";
import { fillFields, takeInput } from "../editor/fields.ts";
import { ROLE_WORDS } from "../editor/roles.ts";
import { button, buttons, label, section, table } from "../marks.ts";
import { read } from "../requests.ts";
import { caseContext } from "./overview.ts";
import type { Search, Tab } from "./tab.ts";

const SHOWN_OF_VALUE = 120;

const form = (...content: Content[]) => html`<div class="console-form">${content}</div>`;

/** `fillFields` gives it its text. */
function fileField(edits: Edits, name: string, rows: number) {
  const readOnly = edits.onDisk(name)?.readOnly;
  return html`<textarea class="console-code" data-file="${name}" aria-label="${name}" rows="${rows}" ${readOnly && "readonly"}
wrap="${name === "spec.md" ? "soft" : "off"}" autocapitalize="off" autocorrect="off" spellcheck="false"></textarea>${readOnly && html`<p class="dim">${readOnly}</p>`}`;
}

function toolbar(edits: Edits, isDraft: boolean) {
  const { challenge } = edits;
  const unsaved = edits.unsaved();
  const state = unsaved.length > 0 ? label(`Not saved: ${unsaved.join(", ")}`, "warn") : label("Saved");
  return html`<div class="console-toolbar"><div><h2>${challenge}</h2> ${isDraft && label("draft", "warn")}${state}</div>${buttons(
    unsaved.length > 0
      ? [button("Discard", "discardEdits", challenge), button("Save", "saveChallenge", challenge, "primary")]
      : [
          button("Verify", "verify", challenge),
          button("Preview", "preview", challenge),
          isDraft && button("Publish", "publish", challenge, "primary"),
        ],
  )}</div>`;
}

const troubles = (edits: Edits, { problem }: LoadedChallenge) => [
  problem && html`<p class="notice console-text">${problem}</p>`,
  edits
    .conflicts()
    .map(
      (name) =>
        html`<p class="notice">${name} has changed on disk since you began. Your text is kept. ${button("Compare", "compare", { challenge: edits.challenge, name })}</p>`,
    ),
];

const signature = (edits: Edits) =>
  section(
    "Title and signature",
    form(html`<div class="console-pair"><div><label>Title<input data-key="title" autocomplete="off"></label>
<label>Tags, with commas between them<input data-key="tags" autocomplete="off" autocapitalize="off" placeholder="beginner, string"></label>
<label class="console-tick"><input type="checkbox" data-key="draft">A draft, which only you see</label></div>
<div><label>Parameters, one on each line<textarea class="console-code" data-key="params" rows="2" placeholder="n: int" autocapitalize="off" spellcheck="false"></textarea></label>
<label>Returns<input class="console-code" data-key="returns" autocomplete="off" autocapitalize="off" spellcheck="false"></label>
<p class="dim">Types are like <code>int</code>, <code>float</code>, <code>bool</code>, <code>string</code>, <code>int[]</code>, <code>(int,string)</code> and <code>{string: int}</code>.</p></div></div>
<details id="all-settings"><summary>All of challenge.json: limits, times and more</summary>${fileField(edits, "challenge.json", 14)}</details>`),
  );

const spec = (edits: Edits) =>
  section(
    "Spec",
    form(html`<div class="console-pair"><div><h3>Markdown</h3>${fileField(edits, "spec.md", 14)}</div>
<div><h3>Preview</h3><div id="spec-preview" class="prose"></div></div></div>`),
  );

function cases({ cases, caseCount, files }: LoadedChallenge, context: CaseContext, search: Search) {
  const { challenge } = context;
  const value = (text: string) => html`<code>${clip(text, SHOWN_OF_VALUE)}</code>`;
  const unwritten = files.some(({ role }) => role === "outcomes") ? "any of the outcomes" : "the reference’s";
  const rows = table(
    ["Input", "Expected", "Shown", ""],
    cases.filter(({ input, expected, hidden }) => search(input, expected, hidden ? "hidden" : "visible")),
    (old) => [
      value(old.input),
      old.error
        ? label("an error")
        : old.expected
          ? value(old.expected)
          : html`<span class="dim">${unwritten}</span>`,
      old.hidden ? label("hidden", "warn") : label("visible"),
      buttons(
        !old.isClipped && button("Edit", "editCase", { ...context, old }),
        button("Remove", "removeCase", {
          challenge,
          version: old.version,
          input: clip(old.input, SHOWN_OF_VALUE),
        }),
      ),
    ],
    caseCount > 0 ? "Nothing matches the search." : "No case can be listed.",
  );
  const title =
    cases.length < caseCount ? `The first ${cases.length} of ${plural(caseCount, "case")}` : "Cases";
  return section(
    title,
    html`<div class="console-cases">${rows}</div>`,
    button("Add a case", "addCase", context),
  );
}

const caseFiles = (edits: Edits) =>
  html`<div class="card">${form(html`<details><summary>Edit the cases as text</summary><p class="dim">Each is a list, as in <code>[{"input": [2, 3], "expected": 5}]</code>. The first visible cases are the examples.</p>
<div class="console-pair"><div><h3>cases.json</h3>${fileField(edits, "cases.json", 12)}</div><div><h3>hidden.json</h3>${fileField(edits, "hidden.json", 12)}</div></div></details>`)}</div>`;

const code = (edits: Edits) =>
  Object.entries(ROLE_WORDS).flatMap(([role, { title, hint }]) =>
    edits
      .names()
      .filter((name) => name.startsWith(`${role}.`))
      .sort()
      .map((name) => {
        const file = { challenge: edits.challenge, name };
        const [body, control] = edits.isRemoved(name)
          ? [html`<p class="dim">Saving removes it.</p>`, button("Keep", "keepCode", file)]
          : [
              [fileField(edits, name, 12), !edits.onDisk(name)?.readOnly && html`<p class="dim">${hint}</p>`],
              button("Remove", "removeCode", file),
            ];
        return section(`${title}: ${name}`, form(body), control);
      }),
  );

/** The editor of the challenge whose id follows in the address. */
export const challengeTab: Tab = {
  searchHint: "Search the cases",
  async load(id) {
    const loaded = await read("challenge", { challenge: id });
    return (basics, search) => {
      const edits = editsOf(id);
      edits.load(loaded.files);
      const listed = basics.overview.challenges.find((each) => each.id === id);
      return [
        toolbar(edits, listed?.draft ?? false),
        troubles(edits, loaded),
        signature(edits),
        spec(edits),
        cases(loaded, caseContext(basics, id), search),
        caseFiles(edits),
        ...code(edits),
        buttons(button("Add code", "addCode", id)),
      ];
    };
  },
  afterDraw: (id) => fillFields(editsOf(id)),
  onInput: (id, field) => takeInput(editsOf(id), field),
};
