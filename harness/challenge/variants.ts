// Reads the list that `variants.*` gives.

import { ChallengeError } from "../errors.ts";
import { pathText } from "../files/schema.ts";
import { findLanguage } from "../languages/names.ts";
import { fitValue, Misfit } from "../model/fit.ts";
import { isMap, type Value } from "../model/type.ts";
import type { Code } from "../session/session.ts";
import { clip, grouped } from "../text/phrases.ts";
import { didYouMean } from "../text/suggest.ts";
import { fromLatin1, textOf, utf8 } from "../text/utf8.ts";
import { codeFault } from "./code-limits.ts";
import { asSourceText, describeGiven } from "./hook-results.ts";
import { decodedAnswer } from "./image/decoding.ts";
import type { SourceText, Varier } from "./own-code.ts";
import type { Rules } from "./rules.ts";
import { MAX_VARIANTS, type VariantCode, type VariantList } from "./variant-code.ts";

const KEYS = ["source", "language", "note", "expected", "fails"];
const MAX_NOTE = 200;
/** Sources of these lengths have too many variants, where there is one for each substring and for each character. */
const TELLING_LENGTHS = [100, MAX_VARIANTS + 100];

/** Makes an error from words that follow the variant's name. */
type Refuse = (what: string) => Error;

/** The reverse of `asSourceText`, so that the bytes which the hook left alone stay as they were. */
function bytesOf(text: string, { source, language }: Code): Uint8Array {
  const wasBytes = !language.codePage && textOf(source) === undefined;
  return wasBytes && !/[\u0100-\uffff]/.test(text) ? fromLatin1(text) : utf8(text);
}

function languageIn(name: unknown, { workspace: { languages } }: Rules, refuse: Refuse) {
  const language = typeof name === "string" && findLanguage(name, languages);
  if (language) return language;
  const ids = languages.map(({ id }) => id);
  const near = didYouMean(String(name), ids).trim();
  throw refuse(`names the unknown language ${describeGiven(name)}${near && ` (${near})`}`);
}

function expectedIn(given: unknown, { shape }: Rules, refuse: Refuse): Value {
  if (shape.kind !== "one" || shape.params.length > 0)
    throw refuse('has "expected", which is only for a challenge with no input');
  const value = fitValue(given, shape.returns);
  if (value instanceof Misfit)
    throw refuse(`has a wrong type: ${pathText(["expected", ...value.path])} ${value.message}`);
  return value;
}

function readVariant(given: unknown, challenge: Rules, solution: Code, refuse: Refuse): VariantCode {
  const written: unknown = typeof given === "string" ? { source: given } : given;
  if (!isMap(written)) throw refuse(`is ${describeGiven(given)}, and must be like {"source": "..."}`);
  const unknown = Object.keys(written).find((key) => !KEYS.includes(key));
  if (unknown !== undefined)
    throw refuse(`has the unknown key ${describeGiven(unknown)} (use: ${KEYS.join(", ")})`);
  // Null stands for a key that is left out.
  const [source, name, note, expected, fails = false] = KEYS.map((key) => written[key] ?? undefined);
  if (typeof source !== "string")
    throw refuse(`has ${describeGiven(source)} as "source", which must be text`);
  // Some languages have no bool, or hold only text in one map.
  const mustFail = [true, 1, "true"].includes(fails as boolean);
  if (!mustFail && ![false, 0, "false", ""].includes(fails as boolean))
    throw refuse(`has ${describeGiven(fails)} as "fails", which must be true or false`);
  const language = name === undefined ? solution.language : languageIn(name, challenge, refuse);
  return {
    language,
    source: bytesOf(source, solution),
    flags: language.id === solution.language.id ? solution.flags : "",
    note: note === undefined ? undefined : clip(String(note), MAX_NOTE),
    expected: expected === undefined ? undefined : expectedIn(expected, challenge, refuse),
    mustFail,
  };
}

/** Whether the start of a source has too many variants by itself. */
async function startHasTooMany(varier: Varier, { text, language }: SourceText, length: number) {
  const given = await varier
    .variants({ text: [...text].slice(0, length).join(""), language })
    .catch((error) => {
      if (!(error instanceof ChallengeError)) throw error;
    });
  return Array.isArray(given) && given.length > MAX_VARIANTS;
}

/** Too many variants are the golfer's to mend, unless no source could have fewer. */
async function listOf(varier: Varier, source: SourceText): Promise<unknown[] | "too many"> {
  let given: unknown;
  try {
    given = await varier.variants(source);
  } catch (error) {
    // The variants of a long source can be so many that listing them breaks a limit.
    for (const length of TELLING_LENGTHS)
      if (length < source.text.length && (await startHasTooMany(varier, source, length))) return "too many";
    throw error;
  }
  if (!Array.isArray(given))
    throw codeFault(varier.label, `must give a list of variants, and gave ${describeGiven(given)}`);
  if (given.length <= MAX_VARIANTS) return given;
  if (!(await startHasTooMany(varier, source, 1))) return "too many";
  throw codeFault(
    varier.label,
    `gave ${grouped(given.length)} variants, and the limit is ${grouped(MAX_VARIANTS)}`,
  );
}

export async function variantsOf(varier: Varier, challenge: Rules, solution: Code): Promise<VariantList> {
  const list = await listOf(varier, asSourceText(solution));
  if (list === "too many") return list;
  const { shape } = challenge;
  const variants: VariantCode[] = [];
  for (const [index, given] of list.entries()) {
    const refuse: Refuse = (what) =>
      codeFault(varier.label, `gave a list whose variant ${index + 1} ${what}`);
    const variant = readVariant(given, challenge, solution, refuse);
    if (shape.kind === "one")
      variant.expected = await decodedAnswer(shape.returns, variant.expected, (problem) =>
        refuse(`expects ${problem}`),
      );
    variants.push(variant);
  }
  return variants;
}
