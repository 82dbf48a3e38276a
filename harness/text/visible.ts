// The web editor shows text with this file too, so it uses nothing of Node's.
import { once } from "../once.ts";

// Controls, characters that reorder or hide text, those that draw nothing, and blanks that pass for a space.
const INVISIBLE = String.raw`(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufffc]`;
// Unicode's classes are slow to compile, and most text does not need them.
const PLAIN = /^[ -~]*$/;
// Prose keeps an emoji's colour, and the wide space of Chinese and Japanese.
const invisibleInProse = once(
  () => new RegExp(String.raw`(?!\u3000|(?<=\p{Extended_Pictographic})\ufe0f)${INVISIBLE}`, "gu"),
);
const invisibleInCode = once(() => new RegExp(`((?!\\n)${INVISIBLE})`, "u"));
// A combining mark hides in the letter before it, and private-use characters all look alike.
const indistinct = once(() => /([\p{M}\p{Co}])/u);
const SHORT: Record<string, string> = { "\r": "\\r", "\t": "\\t", "\n": "\\n" };

export const hexByte = (byte: number) => `\\x${byte.toString(16).toUpperCase().padStart(2, "0")}`;

export function escapeOf(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return SHORT[character] ?? (code < 0x80 ? hexByte(code) : `\\u{${code.toString(16).toUpperCase()}}`);
}

/** Users' text, made safe for a terminal. Newlines stay. */
export function visible(text: string): string {
  return text.split("\n").map(visibleLine).join("\n");
}

export function visibleLine(text: string): string {
  return PLAIN.test(text) ? text : text.replace(invisibleInProse(), escapeOf);
}

export interface Piece {
  text: string;
  /** The text stands for a byte or a character that cannot be shown. */
  escaped: boolean;
}

/** `pattern` captures one character to escape. */
function splitAt(pattern: RegExp, text: string): Piece[] {
  return text
    .split(pattern)
    .map((part, index) => ({ text: index % 2 ? escapeOf(part) : part, escaped: index % 2 === 1 }))
    .filter((piece) => piece.text !== "");
}

export const textPieces = (text: string) => splitAt(invisibleInCode(), text);

/** For the changed part of a diff, where the reader must tell each character from the one that it replaced. */
export const changedPieces = (text: string) => splitAt(indistinct(), text);
