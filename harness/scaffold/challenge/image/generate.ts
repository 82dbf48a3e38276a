const MOST_SQUARES = 12;

/** Every input, since there are few. Export a function by default to draw random ones instead. */
export function* all(): Iterable<[n: number]> {
  for (let n = 1; n <= MOST_SQUARES; n++) yield [n];
}
