// A challenge's own code, as the rest of the harness calls it: asynchronously, a batch at a time. It may be written in
// any language and run anywhere. Results are unchecked, since `Task` holds them to the challenge's types. A part that
// fails rejects with a ChallengeError that names its file.

import type { Value } from "../model/type.ts";
import type { Case } from "./cases.ts";

interface Part {
  /** Its file, as messages name it. */
  label: string;
  /** Starts it ahead of its first call. */
  prepare?(): void;
}

export interface Reference extends Part {
  /** It needs a sandbox, and perhaps a compiler, so only `verify` runs it on cases that have their answers. */
  isCostly?: boolean;
  solve(cases: readonly Case[]): Promise<unknown[]>;
}

export interface Generator extends Part {
  /** `count` inputs of growing size, or every input of a small domain. */
  generate(seed: string, count: number): Promise<unknown[]>;
}

/** An output that is said to answer a case. */
export interface Claim {
  item: Case;
  output: Value;
}

/** The solution that made some claims, for a checker's rules on source. */
export interface Claimant {
  source: Uint8Array;
  /** Its language's id. */
  language: string;
  flags: string;
}

export interface Checker extends Part {
  /** For each claim, why it is wrong, or nothing. */
  check(claims: readonly Claim[], claimant: Claimant): Promise<unknown[]>;
}

export interface Validator extends Part {
  /** For each case, why its input is not allowed, or nothing. */
  validate(cases: readonly Case[]): Promise<unknown[]>;
}

export interface Converter extends Part {
  /** The name of the unconverted format. */
  standard: string | undefined;
  others: { name: string; params?: string[] }[];
  convert(format: string, cases: readonly Case[]): Promise<unknown[]>;
}

export interface Painter extends Part {
  draw(claims: readonly Claim[]): Promise<unknown[]>;
}

export interface OutcomeLister extends Part {
  /** For each case, the list of its allowed results, or null. */
  outcomes(cases: readonly Case[]): Promise<unknown[]>;
}

/** A solution as `variants.*` and `score.*` get it. */
export interface SourceText {
  text: string;
  /** Its language's id. */
  language: string;
}

export interface Varier extends Part {
  variants(source: SourceText): Promise<unknown>;
}

export interface Scorer extends Part {
  score(source: SourceText, size: number, results: readonly Claim[]): Promise<unknown>;
}

export interface OwnCode {
  reference?: Reference;
  generator?: Generator;
  checker?: Checker;
  validator?: Validator;
  converter?: Converter;
  painter?: Painter;
  outcomes?: OutcomeLister;
  variants?: Varier;
  score?: Scorer;
  /** Ends idle sandboxes now, which would otherwise keep the command alive a little longer. */
  rest?(): Promise<unknown>;
}
