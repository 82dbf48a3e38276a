import { ChallengeError, InputError } from "../errors.ts";
import { keepRecent } from "../recent.ts";
import { clip } from "../text/phrases.ts";
import { withAnswers } from "./answers.ts";
import { CaseReader } from "./case-reader.ts";
import type { Case } from "./cases.ts";
import { type Challenge, hasFile, labelOf } from "./challenge.ts";
import { parOf } from "./code.ts";
import type { Hook } from "./code-files.ts";
import { kindOf } from "./kinds/index.ts";
import { loadOwnCode } from "./load-own-code.ts";
import { unusedHookFiles } from "./not-hooks.ts";
import type { Generator, OwnCode } from "./own-code.ts";
import { stateOf } from "./random.ts";
import { Referee } from "./referee.ts";
import type { Suite } from "./suite.ts";

const KEPT_SUITES = 3;

function requireCases(challenge: Challenge): never {
  const label = labelOf(challenge, "cases.json");
  if (hasFile(challenge, "cases.json"))
    throw new ChallengeError(`${label} has no cases, so anything would pass. Add one.`);
  throw new InputError(
    `${label}: no such file. Write the cases in it, or as cases/NAME.in and cases/NAME.out.`,
  );
}

/** No one result is the answer, so a reference only sets par. */
function forOutcomes(challenge: Challenge, code: OwnCode): OwnCode {
  if (code.outcomes) return { ...code, reference: undefined };
  throw new ChallengeError(
    `${labelOf(challenge, "challenge.json")} is of a kind that needs a list of the allowed results. Add outcomes.py, outcomes.ts or the like.`,
  );
}

/** A challenge with its cases and code loaded: all that judging needs. It needs no closing. */
export class Task extends Referee<Challenge, CaseReader> {
  private constructor(
    challenge: Challenge,
    reader: CaseReader,
    readonly fixed: readonly Case[],
    readonly hidden: readonly Case[],
    code: OwnCode,
    private readonly suites = new Map<string, Promise<Suite>>(),
  ) {
    super(challenge, reader, code);
  }

  /** With `firstSeed`, the code that judging needs is started now, all at once, and that seed's suite is begun. */
  static async load(challenge: Challenge, firstSeed?: string): Promise<Task> {
    const reader = new CaseReader(challenge);
    const { fixed, hidden } = reader.readToJudge();
    const loaded = await loadOwnCode(challenge, [...fixed, ...hidden], firstSeed);
    const code = kindOf(challenge).usesOutcomes ? forOutcomes(challenge, loaded) : loaded;
    const generator = challenge.random > 0 ? code.generator : undefined;
    // The kind knows the answer, so a reference only sets par.
    if (!kindOf(challenge).needsCases)
      return new Task(challenge, reader, fixed, hidden, { ...code, reference: undefined });
    if (fixed.length + hidden.length === 0 && !generator) requireCases(challenge);
    if (code.generator && !code.reference && !code.checker && !code.outcomes)
      throw new ChallengeError(
        `${code.generator.label} needs a reference or a checker to judge its inputs. Add reference.py, check.ts or the like.`,
      );
    if (firstSeed !== undefined)
      for (const part of [generator, generator && code.reference, code.checker, code.outcomes])
        part?.prepare?.();
    // Where there are outcomes, a written answer is only one of them.
    const answered = (cases: Case[]) =>
      withAnswers(
        challenge,
        code,
        code.outcomes ? cases.map((item) => ({ ...item, expected: undefined })) : cases,
      );
    const task = new Task(challenge, reader, await answered(fixed), await answered(hidden), code);
    if (firstSeed !== undefined) void task.suite(firstSeed);
    return task;
  }

  /** The same cases and code, judged by other rules. */
  under(rules: Partial<Pick<Challenge, "io" | "compare" | "kind" | "random">>): Task {
    const { challenge, reader, fixed, hidden, code, suites } = this;
    return new Task({ ...challenge, ...rules }, reader, fixed, hidden, code, suites);
  }

  /** The same challenge, as if it lacked this hook. */
  without(hook: Hook): Task {
    const { challenge, reader, fixed, hidden, code, suites } = this;
    return new Task(challenge, reader, fixed, hidden, { ...code, [hook]: undefined }, suites);
  }

  /** As a reference is judged. It is readable, so it has no variants, and that of a batch answers one case at a time. */
  get forReference(): Task {
    return (this.challenge.kind === "batch" ? this.under({ kind: undefined }) : this).without("variants");
  }

  /** Ends its idle sandboxes now, for a command that is about to end. The task stays usable. */
  async rest(): Promise<void> {
    await this.code.rest?.();
  }

  /** What every report should say about the challenge. */
  get notices(): string[] {
    return unusedHookFiles(this.challenge).map(
      ({ name }) =>
        `The challenge's ${name} is not used in judging. Its organiser can see why with golf verify.`,
    );
  }

  get hasGenerator(): boolean {
    return this.code.generator !== undefined && this.challenge.random > 0;
  }

  /** The size of the reference, or null if there is none. */
  par(): Promise<number | null> {
    return parOf(this.challenge);
  }

  /** A caller may leave the promise unawaited, to have the suite ready later. */
  suite(seed: string): Promise<Suite> {
    const suite = this.suites.get(seed) ?? this.makeSuite(seed);
    // The most recently used stay, so the standing seed's outlasts fresh ones.
    keepRecent(this.suites, seed, suite, KEPT_SUITES);
    suite.catch(() => this.suites.delete(seed));
    return suite;
  }

  private async makeSuite(seed: string): Promise<Suite> {
    const { challenge, code, fixed, hidden } = this;
    const reader = this.reader.copy();
    const drawn =
      code.generator && this.hasGenerator ? await this.generate(code.generator, reader, seed) : [];
    const random = await withAnswers(challenge, code, drawn);
    return Object.freeze({
      seed,
      orderKey: stateOf(`order ${seed}`),
      fixed,
      hidden,
      random,
      signatures: this.signaturesOf(reader),
    });
  }

  private async generate(generator: Generator, reader: CaseReader, seed: string): Promise<Case[]> {
    return (await generator.generate(seed, this.challenge.random)).map((input) => {
      try {
        return reader.fromInput(input, "random");
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const text = JSON.stringify(input, (_, value) => (typeof value === "bigint" ? `${value}n` : value));
        throw new ChallengeError(`${generator.label} gave ${clip(String(text), 200)}: ${error.message}`);
      }
    });
  }
}
