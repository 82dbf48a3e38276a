// The web editor tidies with this file too, so it uses nothing of Node's.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { CodePage } from "../languages/code-pages.ts";
import { textOf, utf8 } from "../text/utf8.ts";
import { readByPage } from "./code-page.ts";

export interface Tidied {
  source: Uint8Array;
  /** What was done, for the notice. */
  changes: string[];
}

const [LF, CR] = [10, 13];
export const FINAL_NEWLINE = "removed the final newline";

/** The source without its BOM, in UTF-8 if it was UTF-16. Other bytes stay as they are, since golfed code need not be text. */
function withoutBom(source: Uint8Array): Tidied {
  const encoding = getBOMEncoding(source);
  if (!encoding) return { source, changes: [] };
  if (encoding === "utf-8") return { source: source.subarray(3), changes: ["removed the BOM"] };
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(source);
    return { source: utf8(text), changes: ["converted from UTF-16"] };
  } catch {
    return { source, changes: [] };
  }
}

function endsEveryLineWithCrlf(source: Uint8Array): boolean {
  return source.includes(LF) && source.every((byte, index) => byte !== LF || source[index - 1] === CR);
}

function tidyText(original: Uint8Array): Tidied {
  let { source, changes } = withoutBom(original);
  const isCrlf = endsEveryLineWithCrlf(source);
  // In source that is not UTF-8, a CR LF inside may be packed data.
  const isText = isCrlf && textOf(source) !== undefined;
  if (isText) source = source.filter((byte, index, all) => byte !== CR || all[index + 1] !== LF);
  let end = source.length;
  while (source[end - 1] === LF) end -= isCrlf && !isText ? 2 : 1;
  if (isText && source.subarray(0, end).includes(LF)) changes.push("changed CRLF to LF");
  if (end < source.length) changes.push(FINAL_NEWLINE);
  return { source: source.subarray(0, end), changes };
}

/** Removes what editors add. It is done once, on the way in: a second pass could remove more. */
export function tidy(original: Uint8Array, page?: CodePage): Tidied {
  const tidied = tidyText(original);
  if (!page || tidied.changes.length === 0 || [...page.characters][LF] === "\n") return tidied;
  // Among a page's own bytes, what looks like a newline or a byte order mark is code.
  const { isOwnBytes, stranger } = readByPage(tidied.source, page);
  const isCode = isOwnBytes || (stranger !== undefined && textOf(original) === undefined);
  return isCode ? { source: original, changes: [] } : tidied;
}
