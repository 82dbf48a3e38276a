import { ChallengeError } from "../errors.ts";
import type { ImageDecoder } from "../model/image/decoder.ts";
import { objectionToImage } from "../model/image/difference.ts";
import type { Signature } from "../model/signature.ts";
import type { Value } from "../model/type.ts";
import type { Code } from "../session/session.ts";
import { clip } from "../text/phrases.ts";
import { solveAll } from "./answers.ts";
import type { Case } from "./cases.ts";
import type { Hook } from "./code-files.ts";
import { agrees, pixelShare, tidyResult } from "./compare.ts";
import { outcomesOf, scoreFrom } from "./hook-results.ts";
import type { Picture } from "./hooks.ts";
import { decoderFor } from "./image/decoding.ts";
import { InputReader } from "./input-reader.ts";
import { type Layout, readLayouts } from "./layouts.ts";
import { OutcomeBook, type OutcomeList } from "./outcomes.ts";
import type { Claim, Converter, OwnCode } from "./own-code.ts";
import { drawAll } from "./pictures.ts";
import type { Rules } from "./rules.ts";
import type { VariantList } from "./variant-code.ts";
import { variantsOf } from "./variants.ts";

/** What a checker or a validator gave, as an objection. `fine` is what it should give nothing for. */
function reasonFrom(label: string, given: unknown, fine: string): string | undefined {
  if (given === undefined || given === null) return undefined;
  if (typeof given === "string") return clip(given, 1000);
  throw new ChallengeError(`${label} must return a reason as text, or nothing for ${fine}.`);
}

/** What a challenge's rules and code say about inputs, results and sources. It reads no file, so a browser uses it too. */
export class Referee<Challenge extends Rules = Rules, Reader extends InputReader = InputReader> {
  readonly layouts: readonly Layout[];
  private readonly outcomeBook: OutcomeBook | undefined;

  constructor(
    readonly challenge: Challenge,
    protected readonly reader: Reader,
    protected readonly code: OwnCode,
  ) {
    this.layouts = readLayouts(code.converter, reader.signatures[0]);
    this.outcomeBook = code.outcomes && new OutcomeBook(code.outcomes, challenge, code.checker !== undefined);
  }

  /** The names and types of the formats, where it has formats.ts. */
  get formats(): Pick<Converter, "standard" | "others"> | undefined {
    const { converter } = this.code;
    return converter && { standard: converter.standard, others: converter.others };
  }

  /** Whether code says which results are right, so that there may be several. */
  get hasChecker(): boolean {
    return this.code.checker !== undefined || this.outcomeBook !== undefined;
  }

  /** Where the result is an image. */
  get images(): ImageDecoder | undefined {
    return decoderFor(this.challenge.shape);
  }

  /** The signatures of every suite, where they do not depend on the seed. In a challenge of several functions they do. */
  get commonSignatures(): readonly Signature[] | undefined {
    return this.challenge.shape.kind === "one" ? this.signaturesOf(this.reader) : undefined;
  }

  protected signaturesOf(reader: InputReader): readonly Signature[] {
    return Object.freeze([...reader.signatures, ...this.layouts.flatMap(({ signature }) => signature ?? [])]);
  }

  /** A case with no answer yet, from a list of arguments or a nested call. It throws if that does not fit the signature. */
  caseFrom(input: unknown): Case {
    return new InputReader(this.challenge.shape).fromInput(input, "fixed");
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
