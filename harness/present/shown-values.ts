// Bytes and bigints are stored as text, and are shown as what they are. The browser's scripts use this file too.
import { readBase64 } from "../model/bytes.ts";
import { replaceScalars } from "../model/scalars.ts";
import { isMap, type Type, type Value } from "../model/type.ts";
import { plural } from "../text/phrases.ts";
import { hexOf } from "../text/utf8.ts";

const MAX_IN_LINE = 1000;
/** Two dumps of this width fit side by side in the editor. */
const ROW_BYTES = 8;

const spacedHex = (bytes: Uint8Array) => hexOf(bytes).replace(/..(?!$)/g, "$& ");

/** As `<48 69 00 ff>`. */
export const bytesInLine = (bytes: Uint8Array) =>
  `<${spacedHex(bytes.subarray(0, MAX_IN_LINE))}${bytes.length > MAX_IN_LINE ? " …" : ""}>`;

function inRows(bytes: Uint8Array): string {
  const rows = [plural(bytes.length, "byte")];
  for (let at = 0; at < bytes.length; at += ROW_BYTES)
    rows.push(`${at.toString(16).padStart(4, "0")}: ${spacedHex(bytes.subarray(at, at + ROW_BYTES))}`);
  return rows.join("\n");
}

function rewritten(value: unknown, type: Type | undefined, write: (bytes: Uint8Array) => string): unknown {
  if (!type || value === undefined) return value;
  // A wrong answer need not be of the declared type.
  const withBigints = replaceScalars(value as Value, type, "bigint", (part) =>
    typeof part === "string" && /^(0|-?[1-9]\d*)$/.test(part) ? BigInt(part) : part,
  );
  return replaceScalars(withBigints as Value, type, "bytes", (part) => {
    const bytes = typeof part === "string" && readBase64(part);
    return bytes ? write(bytes) : part;
  });
}

/** A value for `valueText`, with all its bytes in hex. */
export const shownInLine = (value: unknown, type: Type | undefined) => rewritten(value, type, bytesInLine);

/** The same, but bytes that are the whole value become a hex dump, whose rows can be compared. */
export const shownInRows = (value: unknown, type: Type | undefined) =>
  rewritten(value, type, type?.kind === "bytes" ? inRows : bytesInLine);

/** As JSON, but a BigInt is written as its digits. */
export function valueText(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map(valueText)}]`;
  if (!isMap(value)) return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${valueText(item)}`)}}`;
}
