import { isUtf8 } from "node:buffer";
import type { Task } from "../challenge/task.ts";
import { SolutionError } from "../errors.ts";
import type { Judgement } from "../judge/judge.ts";
import type { Convention } from "../model/convention.ts";
import type { Runner } from "../runner/runner.ts";
import type { Solution } from "../solution/solution.ts";
import { scoreOf } from "../solution/solution.ts";
import { clip } from "../text/phrases.ts";
import { difference } from "./difference.ts";
import type { FreshCases } from "./fresh-cases.ts";
import { PROOF_CASES } from "./fresh-cases.ts";
import { packerFor } from "./packers/index.ts";
import type { Packer } from "./packers/packer.ts";
import { Proof } from "./proof.ts";
import type { Calling, Screen } from "./screen.ts";
import type { Version } from "./search.ts";
import { Search } from "./search.ts";
import type { StepsCheck } from "./steps-check.ts";
import type { Syntax } from "./syntax/syntax.ts";
export type Measure = "bytes" | "chars";

export interface Step {
  /** What was done. */
  rule: string;
  /** In bytes or characters, whichever is being shrunk. */
  saved: number;
  /** The size afterwards. */
  size: number;
  /** The stretch of source that changed, and what it became. Long ones are cut, and both are empty for a change all over. */
  from: string;
  to: string;
}

/** A solution that has passed the proof. */
export interface Proved {
  solution: Solution;
  convention: Convention | null;
  steps: Step[];
}

export interface Progress {
  phase: "searching" | "proving" | "packing";
  /** Of the best so far, which may not be proved yet. */
  size: number;
  variants: number;
  /** The fresh cases that it has passed in this proof. */
  cases?: number;
}

export interface ShrinkOptions {
  by: Measure;
  overrides: Convention;
  stepsCheck: StepsCheck;
  /** For the search. Proofs take what they need besides. */
  seconds: number;
  maxVariants: number;
  /** Ends the search. The best so far is still proved. */
  signal?: AbortSignal | undefined;
  onProgress?(progress: Progress): void;
  onProved?(proved: Proved): void;
}

/** The source is not a right answer to begin with. */
export class NotPassingError extends SolutionError {
  constructor(
    readonly judgement: Pick<Judgement, "verdict" | "failure">,
    isRare = false,
  ) {
    const input = judgement.failure?.input;
    const where = input ? ` on the input ${clip(JSON.stringify(input), 200)}` : "";
    const lead = isRare ? "The source passes most cases, but" : "The source does not pass: it";
    super(`${lead} gets the verdict ${judgement.verdict}${where}. Mend it before shrinking it.`);
  }
}

/** The search goes on this many times as long as a proof takes before the next one. */
const SEARCH_PER_PROOF = 4;
const LEAST_PROOF_MS = 1000;
/** After a last proof fails, the search gets this share of its time again, to redo the steps that were sound. */
const GRACE = { share: 0.1, times: 3 };
/** Of the time, where a packer may win. */
const PACKING_SHARE = 0.4;

/**
 * Only an input can tell a guess from a rule, so a challenge that takes none has nothing to draw. Where results are
 * random, a guess could add a bias that is too small to see.
 */
export const canSettleGuesses = (task: Task) =>
  !task.has("outcomes") && (task.hasGenerator || task.commonSignatures?.[0]?.params.length === 0);

/** One run of `golf shrink`: it searches, proves and packs. */
export class Shrinker {
  private readonly encoding: "utf8" | "latin1";
  private readonly search: Search;
  private readonly proof: Proof;
  private proved: { version: Version; result: Proved } | undefined;
  private deadline = 0;
  /** The time that the search has had, without its proofs. */
  searchMs = 0;
  /** Whether it ran out of things to try, rather than out of its budget. */
  isExhausted = false;

  constructor(
    runner: Runner,
    private readonly task: Task,
    private readonly original: Solution,
    calling: Calling,
    cases: FreshCases,
    private readonly screen: Screen,
    private readonly syntax: Syntax | undefined,
    private readonly options: ShrinkOptions,
  ) {
    this.encoding = isUtf8(original.source) ? "utf8" : "latin1";
    this.proof = new Proof(runner, task, cases, options.overrides);
    this.search = new Search(
      { text: original.source.toString(this.encoding), rule: "", calling },
      {
        syntax: this.encoding === "utf8" ? syntax : undefined,
        kept: this.keptNames,
        mayGuess: canSettleGuesses(task),
        sizeOf: (text) => this.sizeOf(this.solutionOf(text)),
        isSpent: () => this.isStopped || screen.count >= options.maxVariants,
        test: async (text, called, reach) => {
          this.report("searching");
          const [solution, before] = [this.solutionOf(text), this.solutionOf(this.search.best.text)];
          const passed = await screen.test(solution, called, reach);
          return passed && (await options.stepsCheck.allows(solution, before)) ? passed : undefined;
        },
      },
    );
  }

  private get keptNames(): Set<string> {
    const { shape } = this.task.challenge;
    const names = shape.kind === "several" ? [shape.opaque, ...shape.functions.map(({ name }) => name)] : [];
    return new Set([...names, this.options.overrides.entry].flatMap((name) => name ?? []));
  }

  private get isStopped(): boolean {
    return this.options.signal?.aborted === true || performance.now() > this.deadline;
  }

  private solutionOf(text: string): Solution {
    return { ...this.original, source: Buffer.from(text, this.encoding) };
  }

  /** What tidying would change on its way to the judge is never shorter. */
  private sizeOf(solution: Solution): number {
    const isTidied = solution.source.at(-1) === 10 && !solution.source.equals(this.original.source);
    return isTidied ? Infinity : (scoreOf(solution)[this.options.by] ?? Infinity);
  }

  private report(phase: Progress["phase"], cases?: number): void {
    const size = this.sizeOf(this.solutionOf(this.search.best.text));
    this.options.onProgress?.({ phase, size, variants: this.screen.count, cases });
  }

  private judge(solution: Solution): Promise<Judgement> {
    return this.proof.judge(solution, (cases) => this.report("proving", cases));
  }

  private stepsSoFar(): Step[] {
    const sizes = this.search.versions.map(({ text }) => this.sizeOf(this.solutionOf(text)));
    return this.search.versions.slice(1).map(({ rule, text }, index) => {
      const [before = 0, size = 0] = sizes.slice(index);
      return {
        rule,
        saved: before - size,
        size,
        ...difference(this.search.versions[index]?.text ?? "", text),
      };
    });
  }

  /** Proves the best version, or else goes back to one that the killing case spares. */
  private async proveBest(): Promise<boolean> {
    const { search, screen } = this;
    const [first] = search.versions;
    const version = search.best;
    if (version === this.proved?.version) return true;
    const solution = this.solutionOf(version.text);
    const judgement = await this.judge(solution);
    if (judgement.verdict === "pass") {
      this.proved = {
        version,
        result: { solution, convention: judgement.convention, steps: this.stepsSoFar() },
      };
      this.options.onProved?.(this.proved.result);
      return true;
    }
    if (version === first) throw new NotPassingError(judgement, true);
    if (judgement.failedCase) screen.addKiller(judgement.failedCase);
    await search.retreat(this.proved?.version ?? first);
    // If the original is wrong too, no variant of it is likely to be right.
    if (search.best === first && !(await screen.test(this.original, first.calling))) await this.proveBest();
    return false;
  }

  /** Searches for this long, and stops now and then for a proof, so that luck is found out early. */
  private async searchFor(budgetMs: number): Promise<void> {
    let [proofMs, provedAt] = [LEAST_PROOF_MS + PROOF_CASES * this.screen.caseMs, this.searchMs];
    const endMs = this.searchMs + budgetMs;
    for (let hasGained = true; hasGained; ) {
      const started = performance.now();
      this.deadline = started + endMs - this.searchMs;
      hasGained = await this.search.step();
      this.searchMs += performance.now() - started;
      this.isExhausted = !hasGained && !this.isStopped && this.screen.count < this.options.maxVariants;
      if (!hasGained || this.searchMs - provedAt < SEARCH_PER_PROOF * proofMs) continue;
      const proofStarted = performance.now();
      await this.proveBest();
      [proofMs, provedAt] = [performance.now() - proofStarted, this.searchMs];
    }
  }

  private async searchAndProve(budgetMs: number): Promise<Proved> {
    await this.searchFor(budgetMs - this.searchMs);
    for (let failures = 0; !(await this.proveBest()); failures++)
      await this.searchFor(
        Math.max(budgetMs - this.searchMs, failures < GRACE.times ? GRACE.share * budgetMs : 0),
      );
    return this.proved?.result as Proved;
  }

  private async pack(packer: Packer, plain: Proved, budgetMs: number): Promise<Proved> {
    this.report("packing");
    this.deadline = performance.now() + budgetMs;
    const before = this.sizeOf(plain.solution);
    const [parsed] = (await this.syntax?.parse([this.search.best.text])) ?? [];
    const job = {
      text: this.search.best.text,
      parsed,
      kept: this.keptNames,
      isStopped: () => this.isStopped,
    };
    for await (const source of packer.pack(job)) {
      const solution = { ...this.original, source };
      const size = this.sizeOf(solution);
      const isGain = size < before && (await this.options.stepsCheck.allows(solution, plain.solution));
      const judgement = isGain ? await this.judge(solution) : undefined;
      if (judgement?.verdict !== "pass") continue;
      const step = { rule: packer.name, saved: before - size, size, from: "", to: "" };
      const packed = { solution, convention: judgement.convention, steps: [...plain.steps, step] };
      this.options.onProved?.(packed);
      return packed;
    }
    return plain;
  }

  async run(): Promise<Proved> {
    const budgetMs = this.options.seconds * 1000;
    const packer = this.encoding === "utf8" ? packerFor(this.original.language, this.options.by) : undefined;
    const mayPack = () => packer?.mayWin(this.search.best.text) === true;
    let plain = await this.searchAndProve(
      packer?.searches && mayPack() ? (1 - PACKING_SHARE) * budgetMs : budgetMs,
    );
    if (packer?.searches && !mayPack() && !this.isExhausted) plain = await this.searchAndProve(budgetMs);
    return packer && mayPack() ? this.pack(packer, plain, budgetMs - this.searchMs) : plain;
  }
}
