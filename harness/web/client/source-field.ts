import { EDITOR_MODES } from "../../languages/editor-modes.ts";
import { CodeEditor, type OnEdit } from "./code-editor.ts";
import { byId, siteUrl } from "./dom.ts";
import { onSignal } from "./signals.ts";
import { recall, remember } from "./storage.ts";

export type MakeEditor = (root: ShadowRoot, onEdit: OnEdit) => CodeEditor;

const makePlainEditor: MakeEditor = (root, onEdit) => new CodeEditor(root, onEdit);

let makeVimEditor: Promise<MakeEditor> | undefined;

/** Vim's keys are a large script, which is only fetched for a golfer who has chosen them. */
function loadVim(path: string): Promise<MakeEditor> {
  makeVimEditor ??= new Promise((resolve, reject) => {
    onSignal("vim-loaded", resolve);
    const script = Object.assign(document.createElement("script"), { src: siteUrl(path).href });
    script.addEventListener("error", () => {
      makeVimEditor = undefined;
      reject(new Error("Vim’s keys cannot be fetched just now. Choose them again."));
    });
    document.head.append(script);
  });
  return makeVimEditor;
}

/** The code editor, with the keys that the golfer has chosen. */
export class SourceField {
  editor: CodeEditor;
  private readonly root = byId("editor").attachShadow({ mode: "open" });
  private readonly vim = byId<HTMLInputElement>("vim");
  private syntax = "";

  constructor(private readonly onEdit: OnEdit) {
    this.editor = makePlainEditor(this.root, onEdit);
    this.vim.checked = recall("vim") === true;
    this.vim.addEventListener("change", () => {
      remember("vim", this.vim.checked || undefined);
      this.applyKeys();
    });
    if (this.vim.checked) this.applyKeys();
  }

  open(text: string, syntax: string): void {
    this.syntax = syntax;
    this.editor.open(text, EDITOR_MODES.get(syntax));
  }

  private async applyKeys(): Promise<void> {
    const { vim, root } = this;
    const makeVim = vim.checked
      ? await loadVim(vim.dataset.script ?? "").catch((error: Error) => {
          byId("play-problem").textContent = error.message;
          vim.checked = false;
        })
      : undefined;
    const [{ text }, hadFocus] = [this.editor, root.activeElement !== null];
    this.editor.destroy();
    this.editor = ((vim.checked && makeVim) || makePlainEditor)(root, this.onEdit);
    this.open(text, this.syntax);
    if (hadFocus) this.editor.focus();
  }
}
