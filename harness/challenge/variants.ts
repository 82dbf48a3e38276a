// Reads the list that `variants.*` gives.

import { pathText } from "../files/schema.ts";
import { findLanguage } from "../languages/index.ts";
import { fitValue, Misfit } from "../model/fit.ts";
import { isMap, type Value } from "../model/type.ts";
import type { Code } from "../session/session.ts";
import { clip } from "../text/phrases.ts";
import { didYouMean } from "../text/suggest.ts";
import { fromLatin1, textOf, utf8 } from "../text/utf8.ts";
import type { Challenge } from "./challenge.ts";
import { codeFault } from "./code-limits.ts";
import { asSourceText, describeGiven } from "./hook-results.ts";
import type { Varier } from "./own-code.ts";

/** A variant, ready to run. */
export interface VariantCode extends Code {
  note?: string;
  expected?: Value;
  mustFail: boolean;
}

export interface VariantList {
  count: number;
  /** Missing where there are too many. */
  variants?: VariantCode[];
}

export const MAX_VARIANTS = 2000;

const KEYS = ["source", "language", "note", "expected", "fails"];
const MAX_NOTE = 200;

/** Makes an error from words that follow the variant's name. */
type Refuse = (what: string) => Error;

/** The reverse of `asSourceText`, so that the bytes which the hook left alone stay as they were. */
function bytesOf(text: string, { source, language }: Code): Uint8Array {
  const wasBytes = !language.codePage && textOf(source) === undefined;
  return wasBytes && !/[\u0100-\uffff]/.test(text) ? fromLatin1(text) : utf8(text);
}

function languageIn(name: unknown, { workspace: { languages } }: Challenge, refuse: Refuse) {
  const language = typeof name === "string" && findLanguage(name, languages);
  if (language) return language;
  const ids = languages.map(({ id }) => id);
  const near = didYouMean(String(name), ids).trim();
  throw refuse(`names the unknown language ${describeGiven(name)}${near && ` (${near})`}`);
}

function expectedIn(given: unknown, { shape }: Challenge, refuse: Refuse): Value {
  if (shape.kind !== "one" || shape.params.length > 0)
    throw refuse('has "expected", which is only for a challenge with no input');
  const value = fitValue(given, shape.returns);
  if (value instanceof Misfit)
    throw refuse(`has a wrong type: ${pathText(["expected", ...value.path])} ${value.message}`);
  return value;
}

function readVariant(given: unknown, challenge: Challenge, solution: Code, refuse: Refuse): VariantCode {
  const written: unknown = typeof given === "string" ? { source: given } : given;
  if (!isMap(written)) throw refuse(`is ${describeGiven(given)}, and must be like {"source": "..."}`);
  const unknown = Object.keys(written).find((key) => !KEYS.includes(key));
  if (unknown !== undefined)
    throw refuse(`has the unknown key ${describeGiven(unknown)} (use: ${KEYS.join(", ")})`);
  // Null stands for a key that is left out.
  const [source, name, note, expected, fails = false] = KEYS.map((key) => written[key] ?? undefined);
  if (typeof source !== "string") throw refuse(`has ${describeGiven(source)} as "source", which must be text`);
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

export async function variantsOf(varier: Varier, challenge: Challenge, solution: Code): Promise<VariantList> {
  const given = await varier.variants(asSourceText(solution));
  if (!Array.isArray(given))
    throw codeFault(varier.label, `must give a list of variants, and gave ${describeGiven(given)}`);
  const count = given.length;
  if (count > MAX_VARIANTS) return { count };
  const variants = given.map((each, index) =>
    readVariant(each, challenge, solution, (what) =>
      codeFault(varier.label, `gave a list whose variant ${index + 1} ${what}`),
    ),
  );
  return { count, variants };
}
