import { type Case, inputText } from "../challenge/cases.ts";
import { freshSeed, seededRandom } from "../challenge/random.ts";
import type { Suite } from "../challenge/suite.ts";
import type { Task } from "../challenge/task.ts";

export const PROOF_CASES = 20_000;
/** A generator that mostly repeats itself is not asked for more than this. */
const MAX_DRAWN = 3 * PROOF_CASES;
const SCREEN_CASES = 2000;

/** Random cases on seeds of this run's own, each input once. No suite here has a hidden case. */
export class FreshCases {
  /** How many inputs the generator has given, repeats included. */
  drawn = 0;
  private readonly suites: Suite[] = [];
  private readonly seen = new Set<string>();
  private isComplete = false;

  constructor(private readonly task: Task) {}

  get different(): number {
    return this.seen.size;
  }

  private async draw(): Promise<void> {
    const suite = await this.task.suite(freshSeed());
    const random = suite.random.filter((item) => this.seen.size < this.seen.add(inputText(item)).size);
    const isFirst = this.suites.length === 0;
    if (isFirst || random.length > 0)
      this.suites.push({ ...suite, fixed: isFirst ? suite.fixed : [], random, hidden: [] });
    this.drawn += suite.random.length;
    // A generator that lists its whole domain ignores the count that is asked for.
    const isListed = suite.random.length !== this.task.challenge.random;
    const hasRunDry = random.length === 0 && (isListed || this.drawn >= PROOF_CASES);
    this.isComplete =
      suite.random.length === 0 || this.different >= PROOF_CASES || this.drawn >= MAX_DRAWN || hasRunDry;
  }

  /** Puts further cases in the first suite, which must have been drawn. They have the shapes of its calls. */
  add(cases: readonly Case[]): void {
    const first = this.suites[0] as Suite;
    const signatures = [...first.signatures, ...cases.map(({ signature }) => signature)];
    this.suites[0] = { ...first, signatures, random: [...first.random, ...cases] };
  }

  /** The first has the fixed cases too. Each is drawn when it is first reached. */
  async *all(): AsyncGenerator<Suite> {
    for (let index = 0; ; index++) {
      while (index >= this.suites.length && !this.isComplete) await this.draw();
      const suite = this.suites[index];
      if (!suite) return;
      yield suite;
    }
  }

  /** The fixed cases, and some random ones in no order. */
  async forScreen(): Promise<Suite> {
    await this.draw();
    // A driver for several functions holds only so many shapes of call.
    while (this.task.commonSignatures && this.drawn < SCREEN_CASES && !this.isComplete) await this.draw();
    const first = this.suites[0] as Suite;
    return {
      ...first,
      random: seededRandom(first.seed).shuffle(this.suites.flatMap(({ random }) => random)),
    };
  }
}
