// The test of fairness is a game. Gamblers bet on each next result, at the odds that the challenge lists. Against a fair
// solution no way of betting gains on average, so their wealth ever reaches W times its start with a chance of at most
// 1/W (Ville's inequality). That is exact, and holds however often it is looked at and whenever the runs stop.

/** How many runs for each outcome it takes before a gambler trusts what it has seen as much as the listed chances. */
const CAUTIONS = [1 / 64, 1 / 8, 1, 8, 64, 512];
const MAX_MEMORY = 3;
/** With more different histories than this, a gambler would seldom meet one twice. */
const MAX_HISTORIES = 5000;

/** The gamblers who bet on what has followed the same `memory` results before. Those with none bet on the counts alone. */
class Table {
  private readonly wealth = CAUTIONS.map(() => 1);
  /** The latest results, as the digits of one number. */
  private history = 0;
  private readonly histories: number;
  private readonly visits = new Map<number, number>();
  private readonly followers = new Map<number, number>();

  constructor(
    private readonly chances: readonly number[],
    memory: number,
  ) {
    this.histories = chances.length ** memory;
  }

  settle(result: number): void {
    const { chances, history, wealth } = this;
    const chance = chances[result] as number;
    const sequel = history * chances.length + result;
    const [visits, hits] = [this.visits.get(history) ?? 0, this.followers.get(sequel) ?? 0];
    for (let at = 0; at < wealth.length; at++) {
      const caution = (CAUTIONS[at] as number) * chances.length;
      // Over all the outcomes, these stakes add up to 1.
      const stake = (hits + caution * chance) / (visits + caution);
      wealth[at] = ((wealth[at] as number) * stake) / chance;
    }
    this.visits.set(history, visits + 1);
    this.followers.set(sequel, hits + 1);
    this.history = sequel % this.histories;
  }

  get meanWealth(): number {
    return this.wealth.reduce((sum, each) => sum + each) / this.wealth.length;
  }
}

export class Bets {
  private readonly tables: Table[] = [];

  constructor(chances: readonly number[]) {
    for (let memory = 0; memory <= MAX_MEMORY && chances.length ** memory <= MAX_HISTORIES; memory++)
      this.tables.push(new Table(chances, memory));
  }

  settle(result: number): void {
    for (const table of this.tables) table.settle(result);
  }

  /** The logarithm of the mean wealth of all. */
  get evidence(): number {
    return Math.log(this.tables.reduce((sum, table) => sum + table.meanWealth, 0) / this.tables.length);
  }

  /** The same for those who bet on the counts alone. */
  get evidenceOfBias(): number {
    return Math.log((this.tables[0] as Table).meanWealth);
  }
}
