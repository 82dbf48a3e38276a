// The browser's side of text/visible.ts, which needs Node. Reports arrive as text, so there are no stray bytes.
import type { Piece } from "../../text/visible.ts";

const SPLITTER = /((?!\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u00a0])/u;

function standInFor(character: string): string {
  if ("\r\t".includes(character)) return JSON.stringify(character).slice(1, -1);
  const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return character < "\x80" ? `\\x${digits.padStart(2, "0")}` : `\\u{${digits}}`;
}

export const textPieces = (text: string): Piece[] =>
  text
    .split(SPLITTER)
    .map((part, index) => ({ text: index % 2 ? standInFor(part) : part, escaped: index % 2 === 1 }));
