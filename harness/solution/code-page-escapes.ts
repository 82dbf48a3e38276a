// Charcoal writes a character that its page lacks as the byte FF, and then its number in two or three bytes.
// The web editor uses this file too, so it uses nothing of Node's.

const ESCAPE = 0xff;
const MAX_CODE_POINT = 0x10ffff;

/** The high bits of the first byte, `mark`, say how many bytes there are. The other bits count from the code point `first`. */
const SHORT = { mark: 0x80, markMask: 0xc0, length: 2, first: 128 };
const LONG = { mark: 0xc0, markMask: 0xe0, length: 3, first: 16_512 };

export function escapedBytes(character: string): number[] {
  const codePoint = character.codePointAt(0) ?? 0;
  // Charcoal itself writes and counts these as they are.
  if (codePoint <= ESCAPE) return [codePoint];
  const { mark, length, first } = codePoint < LONG.first ? SHORT : LONG;
  const number = codePoint - first;
  const [high = 0, ...rest] = [number >> 16, (number >> 8) & 0xff, number & 0xff].slice(-length);
  return [ESCAPE, mark | high, ...rest];
}

/** The escape that starts at `at`, if a whole one does. */
function escapeAt(bytes: Uint8Array, at: number): { character: string; length: number } | undefined {
  if (bytes[at] !== ESCAPE) return undefined;
  const high = bytes[at + 1] ?? 0;
  const form = [SHORT, LONG].find(({ mark, markMask }) => (high & markMask) === mark);
  if (!form || at + form.length >= bytes.length) return undefined;
  const rest = bytes.subarray(at + 2, at + 1 + form.length);
  const codePoint = form.first + rest.reduce((number, byte) => number * 256 + byte, high - form.mark);
  if (codePoint > MAX_CODE_POINT) return undefined;
  return { character: String.fromCodePoint(codePoint), length: 1 + form.length };
}

export function textWithEscapes(bytes: Uint8Array, page: readonly string[]): string {
  let text = "";
  for (let at = 0; at < bytes.length; ) {
    const { character = page[bytes[at] as number], length = 1 } = escapeAt(bytes, at) ?? {};
    text += character;
    at += length;
  }
  return text;
}
