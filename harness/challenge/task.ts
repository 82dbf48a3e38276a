import { ChallengeError, InputError } from "../errors.ts";
import type { ImageDecoder } from "../model/image/decoder.ts";
import { objectionToImage } from "../model/image/difference.ts";
import type { Signature } from "../model/signature.ts";
import type { Value } from "../model/type.ts";
import { keepRecent } from "../recent.ts";
import type { Code } from "../session/session.ts";
import { clip } from "../text/phrases.ts";
import { solveAll, withAnswers } from "./answers.ts";
import { CaseReader } from "./case-reader.ts";
import type { Case } from "./cases.ts";
import { type Challenge, hasFile, labelOf } from "./challenge.ts";
import { parOf } from "./code.ts";
import type { Hook } from "./code-files.ts";
import { agrees, pixelShare, tidyResult } from "./compare.ts";
import { outcomesOf, scoreFrom } from "./hook-results.ts";
import type { Picture } from "./hooks.ts";
import { decoderFor } from "./image/decoding.ts";
import { kindOf } from "./kinds/index.ts";
import { type Layout, readLayouts } from "./layouts.ts";
import { loadOwnCode } from "./load-own-code.ts";
import { unusedHookFiles } from "./not-hooks.ts";
import { OutcomeBook, type OutcomeList } from "./outcomes.ts";
import type { Claim, Generator, OwnCode } from "./own-code.ts";
import { drawAll } from "./pictures.ts";
import { stateOf } from "./random.ts";
import type { Suite } from "./suite.ts";
import type { VariantList } from "./variant-code.ts";
import { variantsOf } from "./variants.ts";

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

/** What a checker or a validator gave, as an objection. `fine` is what it should give nothing for. */
function reasonFrom(label: string, given: unknown, fine: string): string | undefined {
  if (given === undefined || given === null) return undefined;
  if (typeof given === "string") return clip(given, 1000);
  throw new ChallengeError(`${label} must return a reason as text, or nothing for ${fine}.`);
}

/** A challenge with its cases and code loaded: all that judging needs. It needs no closing. */
export class Task {
  readonly layouts: readonly Layout[];
  private readonly outcomeBook: OutcomeBook | undefined;

  private constructor(
    readonly challenge: Challenge,
    private readonly reader: CaseReader,
    readonly fixed: readonly Case[],
    readonly hidden: readonly Case[],
    private readonly code: OwnCode,
    private readonly suites = new Map<string, Promise<Suite>>(),
  ) {
    this.layouts = readLayouts(code.converter, reader.signatures[0]);
    this.outcomeBook = code.outcomes && new OutcomeBook(code.outcomes, challenge, code.checker !== undefined);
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

  /** Whether code says which results are right, so that there may be several. */
  get hasChecker(): boolean {
    return this.code.checker !== undefined || this.outcomeBook !== undefined;
  }

  /** Where the result is an image. */
  get images(): ImageDecoder | undefined {
    return decoderFor(this.challenge.shape);
  }

  get hasGenerator(): boolean {
    return this.code.generator !== undefined && this.challenge.random > 0;
  }

  /** The signatures of every suite, where they do not depend on the seed. In a challenge of several functions they do. */
  get commonSignatures(): readonly Signature[] | undefined {
    return this.challenge.shape.kind === "one" ? this.signaturesOf(this.reader) : undefined;
  }

  private signaturesOf(reader: CaseReader): readonly Signature[] {
    return Object.freeze([...reader.signatures, ...this.layouts.flatMap(({ signature }) => signature ?? [])]);
  }

  /** The size of the reference, or null if there is none. */
  par(): Promise<number | null> {
    return parOf(this.challenge);
  }

  /** A case with no answer yet, from a list of arguments or a nested call. It throws if that does not fit the signature. */
  caseFrom(input: unknown): Case {
    return new CaseReader(this.challenge).fromInput(input, "fixed");
  }

  /** The reference's own answers, or nothing if there is no reference. A case that expects an error gets null. */
  async solve(cases: readonly Case[]): Promise<Value[] | undefined> {
    const { reference } = this.code;
    if (!reference) return undefined;
    const answers = (
      await solveAll(
        reference,
        cases.filter(({ error }) => !error),
      )
    ).values();
    return cases.map(({ error }) => (error ? null : (answers.next().value as Value)));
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

  /** Whether an output is right, where there is no checker. */
  isExpected({ expected }: Case, output: Value): boolean {
    return agrees(expected as Value, output, this.challenge.compare, this.challenge.io);
  }

  /** For each claim, why it is wrong: empty if the output merely differs, and nothing if it is right. */
  async objections(claims: readonly Claim[], solution: Code | Uint8Array): Promise<(string | undefined)[]> {
    const check = (some: readonly Claim[]) => this.check(some, solution);
    return this.outcomeBook ? this.outcomeBook.objections(claims, check) : check(claims);
  }

  private async check(
    claims: readonly Claim[],
    solution: Code | Uint8Array,
  ): Promise<(string | undefined)[]> {
    const { checker } = this.code;
    const share = pixelShare(this.challenge.compare);
    if (!checker && this.images)
      return claims.map(({ item, output }) =>
        objectionToImage(item.expected as string, output as string, share),
      );
    if (!checker) return claims.map(({ item, output }) => (this.isExpected(item, output) ? undefined : ""));
    const tidied = claims.map(({ item, output }) => ({
      item,
      output: tidyResult(output, this.challenge.io),
    }));
    const claimant =
      solution instanceof Uint8Array
        ? { source: solution, language: "", flags: "" }
        : { source: solution.source, language: solution.language.id, flags: solution.flags };
    const reasons = await checker.check(tidied, claimant);
    return reasons.map((reason) => reasonFrom(checker.label, reason, "a right answer"));
  }

  /** For each case, why its input is not allowed, or nothing. Without a validator, every input is. */
  async violations(cases: readonly Case[]): Promise<(string | undefined)[]> {
    const { validator } = this.code;
    if (!validator) return cases.map(() => undefined);
    const reasons = await validator.validate(cases);
    return reasons.map((reason) => reasonFrom(validator.label, reason, "an allowed input"));
  }

  has(hook: Hook): boolean {
    return this.code[hook] !== undefined;
  }

  /** For each case, its allowed results, with their repeats; or null where they are not listed. */
  async outcomes(cases: readonly Case[]): Promise<(Value[] | null)[]> {
    return this.code.outcomes ? outcomesOf(this.code.outcomes, cases) : cases.map(() => null);
  }

  /** The same, with each result once. It remembers them. */
  async outcomeLists(cases: readonly Case[]): Promise<(OutcomeList | null)[]> {
    return this.outcomeBook?.lookUp(cases) ?? cases.map(() => null);
  }

  /** The sources that are judged besides this one. */
  async variants(solution: Code): Promise<VariantList> {
    const { variants } = this.code;
    return variants ? variantsOf(variants, this.challenge, solution) : [];
  }

  /** What a solution of this size that gave these results is ranked by. */
  async score(solution: Code, size: number, results: readonly Claim[]): Promise<number> {
    return this.code.score ? scoreFrom(this.code.score, solution, size, results) : size;
  }

  /** The pictures of each claim; none if the challenge draws none. */
  async draw(claims: readonly Claim[]): Promise<Picture[][]> {
    return this.code.painter ? drawAll(this.code.painter, claims) : claims.map(() => []);
  }
}
