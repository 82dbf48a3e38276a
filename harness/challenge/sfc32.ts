import type { Random } from "./hooks.ts";

/** The sfc32 generator. Stored verdicts depend on its output, so it must never change. */
export function sfc32(state: Uint8Array): Random {
  const digest = new DataView(state.buffer, state.byteOffset);
  let a = digest.getInt32(0, true);
  let b = digest.getInt32(4, true);
  let c = digest.getInt32(8, true);
  let counter = digest.getInt32(12, true);

  function float(): number {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  }
  const int = (low: number, high: number) => low + Math.floor(float() * (high - low + 1));

  return {
    float,
    int,
    bool: (chance = 0.5) => float() < chance,
    pick<Item>(items: readonly Item[]) {
      if (items.length === 0) throw new RangeError("cannot pick from an empty list");
      return items[int(0, items.length - 1)] as Item;
    },
    shuffle<Item>(items: readonly Item[]) {
      const copy = [...items];
      for (let last = copy.length - 1; last > 0; last--) {
        const other = int(0, last);
        const held = copy[last] as Item;
        copy[last] = copy[other] as Item;
        copy[other] = held;
      }
      return copy;
    },
  };
}
