import { html } from "../html.ts";
import type { PlayLanguage, PlaySettings } from "../parts/play.ts";
import { byId, setMarkup } from "./dom.ts";
import { countOf, type Draft } from "./draft.ts";
import { onPalettePick, showPalette } from "./palette.ts";
import { SourceField } from "./source-field.ts";

const TEXT_FIELDS = ["flags", "format", "entry", "extension"] as const;

const hasOptions = ({ exact, format, entry, extension }: Draft) =>
  Boolean(exact || format || entry || extension);

/** The editor and the fields around it. They show a draft, and report each change that the golfer makes. */
export class DraftFields {
  readonly source: SourceField;
  /** Options unfolds when a draft brings some, and can then be folded again. */
  private hadOptions = false;

  /** `onChange` is told whether the whole source has been replaced. */
  constructor(onChange: (change: Partial<Draft>, isReplaced: boolean) => void) {
    this.source = new SourceField((text, isReplaced) => onChange({ text, original: undefined }, isReplaced));
    for (const name of TEXT_FIELDS) {
      const field = byId<HTMLInputElement>(name);
      field.addEventListener("input", () => onChange({ [name]: field.value }, false));
    }
    const exact = byId<HTMLInputElement>("exact");
    exact.addEventListener("input", () => onChange({ exact: exact.checked }, false));
    onPalettePick((character) => this.source.editor.insert(character));
    byId("detach").addEventListener("click", () => {
      onChange({ attachment: undefined }, true);
      this.focus();
    });
  }

  /** Starts afresh, so that Undo cannot bring back another language's text, or another golfer's. */
  open(draft: Draft, language: PlayLanguage): void {
    this.source.open(draft.text, language.syntax ?? language.id);
    byId<HTMLDetailsElement>("options").open = false;
    this.hadOptions = false;
  }

  show(draft: Draft, language: PlayLanguage, settings: PlaySettings): void {
    this.source.editor.replace(draft.text);
    this.showChoices(draft, language, settings);
    for (const name of TEXT_FIELDS) {
      const field = byId<HTMLInputElement>(name);
      if (field.value !== draft[name]) field.value = draft[name];
    }
    byId<HTMLInputElement>("exact").checked = draft.exact;
    if (hasOptions(draft) && !this.hadOptions) byId<HTMLDetailsElement>("options").open = true;
    this.hadOptions = hasOptions(draft);
    const { count, notice } = countOf(draft, language);
    setMarkup(byId("count"), count);
    setMarkup(byId("stranger"), html`${notice}`);
    byId("editor").hidden = byId("editor-keys").hidden = draft.attachment !== undefined;
    byId("attachment").hidden = draft.attachment === undefined;
    byId("attachment-name").textContent = draft.attachment?.name ?? "";
  }

  focus(): void {
    this.source.editor.focus();
  }

  /** A field that the challenge has no use for stays while the draft has something in it, so that it can be emptied. */
  private showChoices(draft: Draft, language: PlayLanguage, { formats, params }: PlaySettings): void {
    const option = (value: string, label: string) => html`<option value="${value}">${label}</option>`;
    const named = [...new Set([...formats, draft.format])].filter(Boolean);
    setMarkup(byId("format"), html`${option("", "find it")}${named.map((each) => option(each, each))}`);
    byId("format-field").hidden = formats.length < 2 && !draft.format;
    byId("entry-field").hidden = params === null && !draft.entry;
    const kinds = language.extensions.map((each, index) => option(index ? each : "", `.${each}`));
    setMarkup(byId("extension"), html`${kinds}`);
    byId("extension-field").hidden = !language.isBundled;
    showPalette(language.codePage);
  }
}
