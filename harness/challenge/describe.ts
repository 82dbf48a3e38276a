import type { Io } from "../model/io.ts";
import { DEFAULT_IO } from "../model/io.ts";
import type { Limits } from "../model/limits.ts";
import type { Scale } from "../model/merit.ts";
import type { Value } from "../model/type.ts";
import { type Case, expectedClaims, shownInput } from "./cases.ts";
import { type Challenge, readSpec, signatureLines } from "./challenge.ts";
import { parOf } from "./code.ts";
import { pixelShare } from "./compare.ts";
import type { Picture } from "./hooks.ts";
import type { KindName } from "./kinds/index.ts";
import type { OutcomeList } from "./outcomes.ts";
import { scaleOf } from "./scale.ts";
import { Task } from "./task.ts";

export interface Summary {
  id: string;
  title: string;
  signatures: string[];
  par: number | null;
  /** Published sizes, by language. */
  records: Record<string, number>;
  opens: string | null;
  closes: string | null;
  io: Io;
  /** Null for the plain kind, where each case is one call. */
  kind: KindName | null;
  difficulty: string | null;
  tags: string[];
  /** Which end of its scores wins; null if it ranks by size. */
  best: NonNullable<Scale["best"]> | null;
  /** What its scores count. */
  unit: string | null;
  /** Multiplies its points. */
  weight: number;
  /** The only languages that it takes; null if it takes all of the contest's. */
  languages: string[] | null;
}

export interface Example {
  input: Value[];
  expected: Value | null;
  /** The solution must throw, or exit with a failure. */
  error?: true;
  pictures: Picture[];
  /** In a random challenge, in place of `expected`. Null where they are too many to list. */
  outcomes?: ShownOutcomes | null;
}

export interface ShownOutcomes {
  count: number;
  /** The first few. */
  values: Value[];
  /** Of each of those, under `fair`. */
  chances?: number[];
}

/** What a golfer may know of a challenge. */
export interface Description extends Summary {
  spec: string;
  source: string | null;
  /** The names of the parameters; null where each input is one nested call. */
  params: string[] | null;
  /** The standard one first. */
  formats: string[];
  /** Whether other answers than the expected ones may be right. */
  manyAnswers: boolean;
  /** Whether a random challenge's outcomes must come in their listed proportions. */
  fair?: boolean;
  /** Set where sources that are made from a solution are judged too. */
  hasVariants?: true;
  /** Whether the items of a list result may come in any order. */
  unordered: boolean;
  /** In a batch, what stands between the results, if that is not a newline. */
  separator?: string;
  /** Whether some visible case's answer is empty text, for which a batch may print nothing. */
  hasEmptyAnswer?: boolean;
  /** The share of an image's pixels that may differ, where the challenge sets one. */
  pixels?: number;
  limits: Limits;
  fixedCases: number;
  examples: Example[];
}

const EXAMPLES = 6;
const SHOWN_OUTCOMES = 12;

function shownOutcomes({ values, chances }: OutcomeList, isFair = false): ShownOutcomes {
  const first = <Item>(items: Item[]) => items.slice(0, SHOWN_OUTCOMES);
  return { count: values.length, values: first(values), ...(isFair && { chances: first(chances) }) };
}

export async function summarize(challenge: Challenge): Promise<Summary> {
  const { id, title, records, opens = null, closes = null } = challenge;
  const { best = null, unit = null } = scaleOf(challenge);
  return {
    id,
    title,
    signatures: signatureLines(challenge),
    par: await parOf(challenge),
    records,
    opens,
    closes,
    io: challenge.io ?? DEFAULT_IO,
    kind: challenge.kind ?? null,
    difficulty: challenge.difficulty ?? null,
    tags: challenge.tags ?? [],
    best,
    unit,
    weight: challenge.weight,
    languages: challenge.languages ?? null,
  };
}

export async function describeChallenge(challenge: Challenge): Promise<Description> {
  const task = await Task.load(challenge);
  const examples = task.fixed.slice(0, EXAMPLES);
  const listed = task.has("outcomes") ? examples.filter(({ error }) => !error) : [];
  const lists = await task.outcomeLists(listed).finally(() => task.rest());
  const outcomes = new Map(listed.map((item, at) => [item, lists[at]]));
  const outcomesOf = (item: Case) => {
    const known = outcomes.get(item);
    return known !== undefined && { outcomes: known && shownOutcomes(known, challenge.fair) };
  };
  const claims = expectedClaims(examples);
  const pictures = await task.draw(claims);
  const { shape } = challenge;
  return {
    ...(await summarize(challenge)),
    spec: readSpec(challenge),
    source: challenge.source ?? null,
    params: shape.kind === "one" ? shape.params.map(({ name }) => name) : null,
    formats: task.layouts.map(({ name }) => name),
    manyAnswers: task.hasChecker,
    fair: challenge.fair,
    ...(task.has("variants") && { hasVariants: true }),
    unordered: challenge.compare === "unordered",
    separator: challenge.separator,
    hasEmptyAnswer: task.fixed.some(({ expected }) => expected === "") || undefined,
    pixels: pixelShare(challenge.compare),
    limits: challenge.limits,
    fixedCases: task.fixed.length,
    examples: examples.map((item) => ({
      input: shownInput(item),
      expected: item.expected ?? null,
      ...(item.error && { error: true }),
      ...outcomesOf(item),
      pictures: pictures[claims.findIndex((claim) => claim.item === item)] ?? [],
    })),
  };
}
