// The web editor shows text with this file too, so it uses nothing of Node's.

// Controls, and the format characters that reorder or hide text.
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u00a0]/gu;
const SHORT: Record<string, string> = { "\r": "\\r", "\t": "\\t", "\n": "\\n" };

export const hexByte = (byte: number) => `\\x${byte.toString(16).toUpperCase().padStart(2, "0")}`;

export function escapeOf(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return SHORT[character] ?? (code < 0x80 ? hexByte(code) : `\\u{${code.toString(16).toUpperCase()}}`);
}

/** Users' text, made safe for a terminal. Newlines stay. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character) => (character === "\n" ? character : escapeOf(character)));
}

export function visibleLine(text: string): string {
  return text.replace(INVISIBLE, escapeOf);
}

export interface Piece {
  text: string;
  /** The text stands for a byte or a character that cannot be shown. */
  escaped: boolean;
}

export function textPieces(text: string): Piece[] {
  return text
    .split(new RegExp(`((?!\\n)${INVISIBLE.source})`, "u"))
    .map((part, index) => ({ text: index % 2 ? escapeOf(part) : part, escaped: index % 2 === 1 }))
    .filter((piece) => piece.text !== "");
}
