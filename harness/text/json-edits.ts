// The console edits settings with this file too, so it uses nothing of Node's.
import { applyEdits, modify } from "jsonc-parser";

/** Sets one value, or with `undefined` removes it. The comments and the rest of the layout stay. */
export function withJsonValue(text: string, path: readonly (string | number)[], value: unknown): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2, keepLines: true };
  return applyEdits(text, modify(text, [...path], value, { formattingOptions }));
}
