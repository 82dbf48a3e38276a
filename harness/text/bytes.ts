import { latin1Of, textOf } from "./utf8.ts";
import { hexByte, type Piece, textPieces } from "./visible.ts";

/** The well-formed sequences of two to four bytes. A decoder could tell too, but only by throwing, which is slow. */
const CHARACTER =
  /^([\xc2-\xdf]|\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f]|(\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf])[\x80-\xbf]$/;

/** Splits bytes into valid UTF-8 and `\xFF` stand-ins for the rest. */
function utf8Pieces(bytes: Uint8Array): Piece[] {
  const valid = (start: number, end?: number) => ({
    text: textOf(bytes.subarray(start, end)) ?? "",
    escaped: false,
  });
  const whole = textOf(bytes);
  if (whole !== undefined) return [{ text: whole, escaped: false }];
  const pieces: Piece[] = [];
  let start = 0;
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes[at] ?? 0;
    const length = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0x80 || CHARACTER.test(latin1Of(bytes.subarray(at, at + length)))) {
      at += length;
      continue;
    }
    if (at > start) pieces.push(valid(start, at));
    pieces.push({ text: hexByte(lead), escaped: true });
    start = ++at;
  }
  if (start < bytes.length) pieces.push(valid(start));
  return pieces;
}

/** As `utf8Pieces`, with invisible characters other than newlines escaped too. */
export function visiblePieces(bytes: Uint8Array): Piece[] {
  return utf8Pieces(bytes).flatMap((piece) => (piece.escaped ? [piece] : textPieces(piece.text)));
}

export function decodeShowingBytes(bytes: Uint8Array): string {
  return utf8Pieces(bytes)
    .map((piece) => piece.text)
    .join("");
}

/** At most `limit` bytes from the start, without half a UTF-8 character at the end. */
export function cutBetweenCharacters(bytes: Buffer, limit: number): Buffer {
  let end = Math.min(limit, bytes.length);
  while (end > limit - 3 && ((bytes[end] ?? 0) & 0xc0) === 0x80) end--;
  return bytes.subarray(0, end);
}
