// What a challenge's own code exports. Challenges import these as types only, so a folder stays portable.

/** Seeded: the same seed gives the same draws on every machine. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  float(): number;
  /** Both ends included. */
  int(low: number, high: number): number;
  bool(chance?: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

/** Default export of generate.ts. `size` grows from 0 to 1 over the run. Gives the arguments, or a nested call as text. */
export type Generate<Input> = (random: Random, size: number) => Input;

/** The export `all` of generate.ts, for a domain small enough to test whole. */
export type GenerateAll<Input> = (random: Random) => Iterable<Input>;

export interface Answer<Input, Output> {
  /** In the standard layout, whichever format the golfer chose. */
  input: Input;
  /** Already read as the declared type. */
  output: Output;
  /** Missing when the case gives none and there is no reference. */
  expected: Output | undefined;
  source: Uint8Array;
  /** The id of the solution's language. */
  language: string;
  /** As the golfer typed them, such as `-DP=+`. */
  flags: string;
}

/** Default export of check.ts: why the answer is wrong, or nothing when it is right. */
export type Check<Input, Output> = (answer: Answer<Input, Output>) => string | undefined;

/** Default export of validate.ts: why these arguments are not allowed, or nothing. */
export type Validate<Input extends unknown[]> = (...input: Input) => string | undefined;

export interface Format<Input> {
  /** The types of the converted arguments, where they differ from the challenge's. */
  params?: string[];
  convert(input: Input): unknown[];
}

/** Default export of formats.ts. Its export `standard` names the unconverted layout. */
export type Formats<Input> = Record<string, Format<Input>>;

/** A grid of characters: printed as text in a terminal, drawn as coloured cells on a page. */
export interface Picture {
  caption?: string;
  rows: string[];
  /** The text before each row. */
  labels?: string[];
  /** By character; `color` is `#rrggbb`. A space is an empty cell. */
  legend: Record<string, { label: string; color: string }>;
}

/** Default export of picture.ts. `output` is the expected answer, or a golfer's wrong one. */
export type Draw<Input, Output> = (input: Input, output: Output) => Picture[];

/**
 * Default export of outcomes.ts: every allowed result for these arguments. One that is listed twice is twice as likely.
 * Null stands for too many to list, and check.ts then judges each result.
 */
export type Outcomes<Input extends unknown[], Output> = (...input: Input) => Output[] | null;

/** A source that is made from the golfer's, and judged as well. */
export interface Variant<Output = unknown> {
  source: string;
  /** By default the solution's own. */
  language?: string;
  /** Names it in a report, as in "without character 7". */
  note?: string;
  /** Replaces the answer of a challenge with no input. */
  expected?: Output;
  /** It must not pass. */
  fails?: boolean;
}

/** Default export of variants.ts. `language` is an id, and plain text stands for `{ source }`. */
export type Variants<Output = unknown> = (source: string, language: string) => (Variant<Output> | string)[];

/** Default export of score.ts. `size` is the counted bytes, and `results` are those of the fixed and hidden cases. */
export type Score<Input, Output> = (
  source: string,
  language: string,
  size: number,
  results: [input: Input, output: Output][],
) => number;
