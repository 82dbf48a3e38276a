import { isUtf8 } from "node:buffer";

// Controls, and the format characters that reorder or hide text.
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u00a0]/gu;
const SHORT: Record<string, string> = { "\r": "\\r", "\t": "\\t", "\n": "\\n" };

const hexByte = (byte: number) => `\\x${byte.toString(16).toUpperCase().padStart(2, "0")}`;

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

/** Splits bytes into valid UTF-8 and `\xFF` stand-ins for the rest. */
export function utf8Pieces(bytes: Buffer): Piece[] {
  if (isUtf8(bytes)) return [{ text: bytes.toString(), escaped: false }];
  const pieces: Piece[] = [];
  let start = 0;
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes[at] ?? 0;
    const length = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0x80 || isUtf8(bytes.subarray(at, at + length))) {
      at += length;
      continue;
    }
    if (at > start) pieces.push({ text: bytes.toString("utf8", start, at), escaped: false });
    pieces.push({ text: hexByte(lead), escaped: true });
    start = ++at;
  }
  if (start < bytes.length) pieces.push({ text: bytes.toString("utf8", start), escaped: false });
  return pieces;
}

/** As `utf8Pieces`, with invisible characters other than newlines escaped too. */
export function visiblePieces(bytes: Buffer): Piece[] {
  const splitter = new RegExp(`((?!\\n)${INVISIBLE.source})`, "u");
  return utf8Pieces(bytes).flatMap((piece) =>
    piece.escaped
      ? [piece]
      : piece.text
          .split(splitter)
          .map((text, index) =>
            index % 2 ? { text: escapeOf(text), escaped: true } : { text, escaped: false },
          )
          .filter(({ text }) => text !== ""),
  );
}

export function decodeShowingBytes(bytes: Buffer): string {
  return utf8Pieces(bytes)
    .map((piece) => piece.text)
    .join("");
}
