// Finds results that go round in a cycle, or that come in long streaks. It needs no chances: if runs are independent,
// every order of the same results is as likely as any other, and very few of the orders have such a pattern.

/** Results count as streaks only if those are this long on average. */
const STREAK_LENGTH = 5;

export function logChoose(all: number, some: number): number {
  let sum = 0;
  for (let taken = Math.min(some, all - some); taken > 0; taken--) sum += Math.log((all - taken + 1) / taken);
  return sum;
}

/** The results so far, as numbers from 0. Each evidence is -log of a bound on the share of orders with that pattern. */
export class Patterns {
  readonly results: number[] = [];
  private readonly counts = new Map<number, number>();
  private streaks = 0;
  /** The logarithm of the number of different orders that these results could have come in. */
  private logOrders = 0;
  /** For each start of the results, the longest shorter start that it ends with, as in Knuth-Morris-Pratt. */
  private readonly borders: number[] = [];

  add(result: number): void {
    const { results, borders, counts } = this;
    if (result !== results.at(-1)) this.streaks++;
    let border = borders.at(-1) ?? 0;
    while (border > 0 && results[border] !== result) border = borders[border - 1] as number;
    borders.push(results[border] === result ? border + 1 : 0);
    const count = (counts.get(result) ?? 0) + 1;
    counts.set(result, count);
    this.logOrders += Math.log(results.push(result) / count);
  }

  /** The length of the shortest stretch that the results repeat from the first to the last. */
  get period(): number {
    return this.results.length - (this.borders.at(-1) ?? 0);
  }

  get evidenceOfCycle(): number {
    const { period, counts, results } = this;
    if (period === 0 || 2 * period > results.length) return 0;
    // An order with this period or a shorter one follows from the period's length and content.
    return this.logOrders - Math.log(period) - period * Math.log(counts.size);
  }

  get hasLongStreaks(): boolean {
    return this.streaks > 0 && this.streaks * STREAK_LENGTH <= this.results.length;
  }

  get evidenceOfStreaks(): number {
    const { streaks, counts, results } = this;
    if (!this.hasLongStreaks) return 0;
    // An order with this many streaks or fewer follows from their number, their starts and their results.
    const logStarts = logChoose(results.length - 1, streaks - 1);
    return this.logOrders - Math.log(streaks) - logStarts - streaks * Math.log(counts.size);
  }
}
