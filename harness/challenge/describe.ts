import type { Io } from "../model/io.ts";
import { DEFAULT_IO } from "../model/io.ts";
import type { Limits } from "../model/limits.ts";
import type { Value } from "../model/type.ts";
import { expectedClaims, shownInput } from "./cases.ts";
import { type Challenge, readSpec, signatureLines } from "./challenge.ts";
import { parOf } from "./code.ts";
import type { Picture } from "./hooks.ts";
import type { KindName } from "./kinds/index.ts";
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
  /** Whether the items of a list result may come in any order. */
  unordered: boolean;
  limits: Limits;
  fixedCases: number;
  examples: Example[];
}

const EXAMPLES = 6;

export async function summarize(challenge: Challenge): Promise<Summary> {
  const { id, title, records, opens = null, closes = null } = challenge;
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
    weight: challenge.weight,
    languages: challenge.languages ?? null,
  };
}

export async function describeChallenge(challenge: Challenge): Promise<Description> {
  const task = await Task.load(challenge);
  await task.rest();
  const examples = task.fixed.slice(0, EXAMPLES);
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
    unordered: challenge.compare === "unordered",
    limits: challenge.limits,
    fixedCases: task.fixed.length,
    examples: examples.map((item) => ({
      input: shownInput(item),
      expected: item.expected ?? null,
      ...(item.error && { error: true }),
      pictures: pictures[claims.findIndex((claim) => claim.item === item)] ?? [],
    })),
  };
}
