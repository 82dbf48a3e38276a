// A script of its own. An extension only works with the copy of CodeMirror that it was bundled with, so this brings a whole editor.
import { drawSelection, EditorView } from "@codemirror/view";
import { vim } from "@replit/codemirror-vim";
import { CodeEditor } from "./code-editor.ts";
import { signal } from "./signals.ts";

/** The library's own colours are for a light page, and some are marked as important. */
const THEME = EditorView.theme({
  ".cm-panels": { background: "var(--well)", color: "var(--text)", borderColor: "var(--line)", zIndex: "1" },
  ".cm-vim-panel, .cm-vim-panel input": { color: "var(--text)", fontFamily: "var(--mono)" },
  ".cm-cursor": { borderLeftColor: "var(--text)" },
  "&.cm-focused .cm-scroller .cm-fat-cursor": {
    background: "var(--accent)",
    color: "var(--on-accent) !important",
  },
  "&:not(.cm-focused) .cm-scroller .cm-fat-cursor": { outlineColor: "var(--accent)" },
  ".cm-selectionBackground": { background: "var(--accent-soft) !important" },
});

signal(
  "vim-loaded",
  (root, onEdit) => new CodeEditor(root, onEdit, [vim({ status: true }), drawSelection(), THEME]),
);
