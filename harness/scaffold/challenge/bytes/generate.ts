/** Seeded, so that every failure can be replayed. Never draw from Math.random. */
interface Random {
  /** Both ends included. */
  int(low: number, high: number): number;
}

const MOST_BYTES = 64;

/** The arguments of one random case. `size` grows from 0 to 1 over the run. */
export default function generate(random: Random, size: number): [data: Uint8Array] {
  return [Uint8Array.from({ length: 1 + Math.floor(size * (MOST_BYTES - 1)) }, () => random.int(0, 255))];
}
