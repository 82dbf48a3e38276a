import type { Generate } from "../../harness/challenge/hooks.ts";

const NO_DATA = [0x00, 0x00, 0xff];
/** Line ends and spaces, as they are read and as they are printed. Handling the tape as text would lose them. */
const WHITE_SPACE = [0x0a, 0x0d, 0x20, 0x50, 0xb0, 0x04];

const generate: Generate<[tape: Uint8Array]> = (random, size) => {
  const some = (most: number, draw: () => number) => Array.from({ length: random.int(0, most) }, draw);
  const leader = () => some(5, () => random.pick(NO_DATA));
  const byte = () => (random.bool(0.3) ? random.pick([...NO_DATA, ...WHITE_SPACE]) : random.int(0, 255));
  const data = random.shuffle([random.int(1, 254), ...some(3 + Math.round(50 * size), byte)]);
  return [Uint8Array.from([...leader(), ...data, ...leader()])];
};

export default generate;
