// The web editor reads dumps with this file too, so it uses nothing of Node's.

const ROW_BYTES = 16;
const MAX_REPEATED_BYTES = 2 ** 22;

// The text column starts after two spaces in xxd's rows, and at a bar in those of `hexdump -C`.
const XXD_ROW = /^([\da-f]{4,8}):((?: (?:[\da-f]{2})+)+)(?: {2}.*| ?)$/i;
const HEXDUMP_ROW = /^([\da-f]{6,8})((?: {1,2}[\da-f]{2})*) *(?:[|>].*)?$/i;

const hexOf = (number: number, digits: number) => number.toString(16).padStart(digits, "0");
const bytesOf = (hex: string) => (hex.match(/\w\w/g) ?? []).map((pair) => Number.parseInt(pair, 16));

/** As xxd writes it, so that `xxd -r` gives the bytes back. */
export function hexDump(bytes: Uint8Array): string {
  return Array.from({ length: Math.ceil(bytes.length / ROW_BYTES) }, (_, row) => {
    const part = [...bytes.subarray(row * ROW_BYTES, (row + 1) * ROW_BYTES)];
    const hex = part.map((byte) => hexOf(byte, 2)).join("");
    const text = String.fromCharCode(...part).replace(/[^ -~]/g, ".");
    return `${hexOf(row * ROW_BYTES, 8)}: ${hex.replace(/.{4}(?!$)/g, "$& ").padEnd(39)}  ${text}`;
  }).join("\n");
}

/** The bytes of a dump by xxd, `hexdump -C` or `od -Ax -tx1z`, perhaps under its command. Nothing for other text. */
export function readHexDump(text: string): Uint8Array | undefined {
  const bytes: number[] = [];
  let row: number[] = [];
  let repeats = false;
  const lines = text.trim().replace(/^\$ .*\n/, "");
  for (const line of lines.split("\n").map((each) => each.trim())) {
    if (line === "*" && row.length > 0) {
      repeats = true;
      continue;
    }
    const [, start, hex = ""] = XXD_ROW.exec(line) ?? HEXDUMP_ROW.exec(line) ?? [];
    const offset = Number.parseInt(start ?? "", 16);
    while (repeats && bytes.length < offset && offset <= MAX_REPEATED_BYTES)
      for (const byte of row) bytes.push(byte);
    if (offset !== bytes.length) return undefined;
    [row, repeats] = [bytesOf(hex), false];
    for (const byte of row) bytes.push(byte);
  }
  return bytes.length > 0 ? Uint8Array.from(bytes) : undefined;
}

/** Pairs of digits with no offsets, as from `xxd -p`. Code can look like this too. */
export function readBareHex(text: string): Uint8Array | undefined {
  const words = text.trim().split(/\s+/);
  const isHex = words.every((word) => word.length % 2 === 0 && /^[\da-f]+$/i.test(word));
  return isHex ? Uint8Array.from(bytesOf(words.join(""))) : undefined;
}
