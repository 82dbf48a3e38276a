const BLANK = 0x00;
const CANCELLED = 0xff;

function withBitsReversed(byte: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 8; bit++) reversed = (reversed << 1) | ((byte >> bit) & 1);
  return reversed;
}

export default function restore(tape: Uint8Array): Uint8Array {
  const kept = tape.filter((byte) => byte !== CANCELLED);
  const first = kept.findIndex((byte) => byte !== BLANK);
  const last = kept.findLastIndex((byte) => byte !== BLANK);
  return kept
    .subarray(first, last + 1)
    .reverse()
    .map(withBitsReversed);
}
