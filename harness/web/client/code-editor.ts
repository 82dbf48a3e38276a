import { history, historyKeymap, insertNewline, isolateHistory, standardKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  StreamLanguage,
  type StreamParser,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState, type Extension, type Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  highlightTrailingWhitespace,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--string)" },
  { tag: [tags.number, tags.atom, tags.bool], color: "var(--number)" },
  {
    tag: [tags.typeName, tags.propertyName, tags.meta, tags.standard(tags.variableName)],
    color: "var(--name)",
  },
  { tag: tags.comment, color: "var(--dim)" },
]);

const THEME = EditorView.theme({
  "&": { maxHeight: "60vh" },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content, .cm-gutter": { minHeight: "11rem" },
  ".cm-content": { padding: "12px 0", caretColor: "var(--text) !important", wordBreak: "break-all" },
  ".cm-gutters": { background: "none", color: "var(--dim)", border: "none", paddingLeft: "6px" },
  ".cm-placeholder": { color: "var(--dim)", wordBreak: "normal" },
  ".cm-specialChar": { color: "var(--bad)" },
});

/** Marks a change that the page made, and not the golfer. */
const BY_THE_PAGE = Annotation.define<true>();

function insertTab(view: EditorView): boolean {
  view.dispatch(view.state.replaceSelection("\t"));
  return true;
}

/** Left to itself, Chromium copies the old text's colour into an inline style, which the security policy refuses. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

// Every byte counts, so nothing indents or closes a bracket by itself.
const KEYS = keymap.of([
  { key: "Enter", run: insertNewline, shift: insertNewline },
  { key: "Tab", run: insertTab },
  ...standardKeymap,
  ...historyKeymap,
]);

/** CodeMirror lets Tab leave only for two seconds after Escape, and not if Vim took that. Any other key still ends this. */
const LEAVING_MS = 600_000;

const LEAVING = EditorView.domEventHandlers({
  keyup: ({ key }, view) => {
    if (key === "Escape") view.setTabFocusMode(LEAVING_MS);
  },
  blur: (_, view) => view.setTabFocusMode(false),
});

/** Whether a paste took the place of all the text. */
function isReplacement(transaction: Transaction): boolean {
  let removed = 0;
  transaction.changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return transaction.isUserEvent("input.paste") && removed === transaction.startState.doc.length;
}

export type OnEdit = (text: string, isReplaced: boolean) => void;

export class CodeEditor {
  private readonly view: EditorView;

  /** `otherKeys` come before the usual ones. */
  constructor(
    root: ShadowRoot,
    private readonly onEdit: OnEdit,
    private readonly otherKeys: Extension = [],
  ) {
    this.view = new EditorView({ parent: root, root });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** It can be undone, as an edit can. */
  replace(text: string): void {
    if (text === this.text) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, annotations: [BY_THE_PAGE.of(true), isolateHistory.of("full")] });
  }

  /** At the cursor, as if it were typed. */
  insert(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
  }

  open(text: string, mode: StreamParser<unknown> | undefined): void {
    const extensions = [
      this.otherKeys,
      LEAVING,
      mode ? StreamLanguage.define(mode) : [],
      syntaxHighlighting(HIGHLIGHTS),
      THEME,
      KEYS,
      history(),
      lineNumbers(),
      bracketMatching(),
      highlightSpecialChars(),
      highlightTrailingWhitespace(),
      placeholder("A function or a whole program"),
      EditorView.lineWrapping,
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorView.contentAttributes.of({ "aria-label": "Source. To leave, press Escape and then Tab." }),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(BY_THE_PAGE)))
          this.onEdit(this.text, transactions.some(isReplacement));
      }),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  focus(): void {
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}
