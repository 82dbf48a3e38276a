// The results of many runs on one input, and what they prove. Each test gives its *evidence* against the solution: a
// right one reaches evidence x with a chance of at most exp(-x). Only those tests reject. The rest of this file decides
// how long to go on, so its approximations can cost power, but never fail a right solution.

import { Bets } from "./bets.ts";
import { MAX_SKEW } from "./effort.ts";
import { logChoose, Patterns } from "./patterns.ts";

export const MAX_CASE_RUNS = 250_000;
/** Where outcomes are not listed, results must still vary, as if between two halves. */
const UNLISTED_CHANCE = 1 / 2;
/** Missing outcomes, bets, cycles and streaks. */
const TESTS = 4;
/** This much evidence is a reason to go on, and ten times too little to reject. */
const DOUBT = 3;
/** A flaw with this much evidence is worth naming, once the solution is rejected. */
const TELLING = 10;
/** In standard deviations: how far below a biased solution's usual chi-square a sample must be to pass. */
const MARGIN = 3.3;
/** To look for a bias b, a case gets between these numbers of runs, divided by b. */
const RUNS_FOR_BIAS = { least: 10, most: 100, forCycles: 3 };
/** A search for a bias as small as this also waits for every outcome, however many runs that takes. */
const SEEING_ALL_BIAS = 0.01;

export type Flaw = "constant" | "cycle" | "streaks" | "missing" | "uneven" | "dependent";

export interface SampleRules {
  /** Of each outcome, as listed. Null if they are not. */
  chances: readonly number[] | null;
  isFair: boolean;
  /** The greatest chance of rejecting a right solution. */
  risk: number;
}

export class Sample {
  runs = 0;
  readonly counts = new Map<number, number>();
  /** Of the latest runs that came one after another. */
  patterns = new Patterns();
  private readonly bets: Bets | undefined;
  private readonly chances: readonly number[] | null;
  /** How many times rarer than listed an outcome may be. */
  private readonly skew: number;
  /** The evidence at which one test rejects. */
  private readonly proof: number;
  private readonly leastChance: number;

  constructor({ chances, isFair, risk }: SampleRules) {
    this.chances = chances;
    this.bets = isFair && chances ? new Bets(chances) : undefined;
    this.skew = this.bets ? 1 : MAX_SKEW;
    this.proof = Math.log(TESTS / risk);
    this.leastChance = chances?.reduce((least, chance) => Math.min(least, chance)) ?? UNLISTED_CHANCE;
  }

  /** `result` indexes the chances. Without those, equal results have equal numbers. */
  add(result: number): void {
    this.runs++;
    this.counts.set(result, (this.counts.get(result) ?? 0) + 1);
    this.patterns.add(result);
    this.bets?.settle(result);
  }

  /** Runs on other inputs have come in between, which would hide a cycle. */
  resume(): void {
    this.patterns = new Patterns();
  }

  /** Whether the proportions are tested, which needs them to be listed. */
  get isFair(): boolean {
    return this.bets !== undefined;
  }

  /** The indexes of the listed outcomes that have not occurred. */
  get missing(): number[] {
    return [...(this.chances?.keys() ?? [])].filter((outcome) => !this.counts.has(outcome));
  }

  private get isConstant(): boolean {
    return this.counts.size === 1;
  }

  /** That some `count` of the outcomes, with this chance between them, fail to occur in so many runs. */
  private evidenceOfAbsence(count: number, chance: number, runs: number): number {
    const all = this.chances?.length ?? 1;
    // The risk is shared among the sizes of set, and then among the sets of that size.
    return -runs * Math.log1p(-chance) - Math.log(all) - logChoose(all, count);
  }

  /** Of the outcomes that are missing now, if they still were after `runs`, and might be `skew` times rarer than listed. */
  private evidenceOfMissing(skew: number, runs = this.runs): number {
    const { chances } = this;
    if (!chances) return this.isConstant ? this.evidenceOfAbsence(1, UNLISTED_CHANCE / skew, runs - 1) : 0;
    const absent = this.missing.map((outcome) => (chances[outcome] as number) / skew);
    if (absent.length === 0 || this.runs === 0) return 0;
    const [together, likeliest] = [absent.reduce((a, b) => a + b), absent.reduce((a, b) => Math.max(a, b))];
    return Math.max(
      this.evidenceOfAbsence(absent.length, together, runs),
      this.evidenceOfAbsence(1, likeliest, runs),
    );
  }

  /** Whether the absence of any one outcome could be proved within the limit on runs. */
  get needsEveryOutcome(): boolean {
    return (
      this.chances !== null &&
      this.evidenceOfAbsence(1, this.leastChance / this.skew, MAX_CASE_RUNS) >= this.proof
    );
  }

  private get evidenceOfPattern(): number {
    return Math.max(this.patterns.evidenceOfCycle, this.patterns.evidenceOfStreaks);
  }

  /** What is wrong with the solution, once that is proved. */
  get flaw(): Flaw | undefined {
    const { patterns, bets } = this;
    const missing = this.evidenceOfMissing(this.skew);
    // Patterns are looked for again and again, so their risk is shared among all numbers of runs.
    const pattern = this.evidenceOfPattern - Math.log(MAX_CASE_RUNS);
    if (Math.max(missing, pattern, bets?.evidence ?? 0) < this.proof) return undefined;
    if (this.isConstant) return "constant";
    if (patterns.evidenceOfCycle > TELLING) return "cycle";
    if (patterns.evidenceOfStreaks > TELLING) return "streaks";
    if (missing > TELLING || !bets) return "missing";
    return bets.evidenceOfBias > TELLING ? "uneven" : "dependent";
  }

  /** For when time has run out: what is wrong, unless the solution makes some outcomes rarer than they are listed. */
  get likelyFlaw(): Flaw | undefined {
    if (this.evidenceOfMissing(1) < this.proof) return undefined;
    if (this.isConstant) return "constant";
    return this.needsEveryOutcome ? "missing" : undefined;
  }

  /** The square root of Pearson's chi-square. */
  private distanceFrom(chances: readonly number[]): number {
    let sum = 0;
    for (const [outcome, count] of this.counts) sum += count ** 2 / (chances[outcome] as number);
    return Math.sqrt(Math.max(0, sum / this.runs - this.runs));
  }

  /** Whether more runs may well prove a flaw. */
  get isInDoubt(): boolean {
    const { bets, chances, skew, runs } = this;
    if (runs === 0 || runs >= MAX_CASE_RUNS) return false;
    if (this.evidenceOfPattern > DOUBT) return true;
    if (this.evidenceOfMissing(1) > DOUBT && this.evidenceOfMissing(skew, MAX_CASE_RUNS) >= this.proof)
      return true;
    if (!bets || !chances) return false;
    return bets.evidence > DOUBT || this.distanceFrom(chances) > Math.sqrt(chances.length - 1) + MARGIN / 2;
  }

  /** Whether a solution whose Kullback-Leibler divergence from the listed chances is `bias` would have shown it by now. */
  rulesOut(bias: number): boolean {
    const { bets, chances, runs } = this;
    const most = Math.min(RUNS_FOR_BIAS.most / bias, MAX_CASE_RUNS);
    const hasSeenAll = !chances || this.counts.size === chances.length;
    if (!hasSeenAll && bias <= SEEING_ALL_BIAS && this.needsEveryOutcome) return runs >= MAX_CASE_RUNS;
    if (runs >= most) return true;
    // With no proportions to test and no outcome to wait for, only a cycle is left to find.
    if (!bets && hasSeenAll) return runs >= RUNS_FOR_BIAS.forCycles / bias;
    const isCoverable = this.evidenceOfAbsence(1, this.leastChance, most) > DOUBT;
    if (runs < RUNS_FOR_BIAS.least / bias || (isCoverable && !hasSeenAll)) return false;
    if (!bets || !chances) return true;
    return this.distanceFrom(chances) < Math.sqrt(2 * runs * bias + chances.length - 2) - MARGIN;
  }

  /** How many runs to make before looking again. */
  get nextRuns(): number {
    return Math.min(Math.max(8, Math.ceil(this.runs / 4)), 2048, MAX_CASE_RUNS - this.runs);
  }
}
