import * as v from "valibot";
import type { Comparison, Tolerance } from "../../challenge/compare.ts";
import { InputError } from "../../errors.ts";
import { readNumber } from "../../model/codec/printed.ts";
import { didYouMean } from "../../text/suggest.ts";

export const scalar = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], "must be text"),
  v.transform(String),
);
const line = v.pipe(
  scalar,
  v.transform((text) => text.split(/\s+/).filter(Boolean)),
);

/** One string in the legacy format, perhaps under `flags`; a list since. */
export const wordsSchema = v.union(
  [
    line,
    v.array(scalar),
    v.pipe(
      v.strictObject({ name: v.optional(scalar), flags: line }),
      v.transform(({ flags }) => flags),
    ),
  ],
  "must be text or a list of words",
);

/** What the default validator does when it is given no flags. */
export const DEFAULT_RULES: Tolerance = { ignoreCase: true };

const SWITCHES = new Map<string, Tolerance>([
  ["case_sensitive", { ignoreCase: false }],
  ["space_change_sensitive", { exactSpace: true }],
]);
const MARGINS = new Map<string, ("absolute" | "relative")[]>([
  ["float_absolute_tolerance", ["absolute"]],
  ["float_relative_tolerance", ["relative"]],
  ["float_tolerance", ["absolute", "relative"]],
]);

/** A custom validator's flags are its own affair, so unknown ones are passed over. */
export function rulesFrom(words: string[], isCustom: boolean): Tolerance {
  const rules: Tolerance = {};
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    const margin = readNumber(words[at + 1] ?? "") ?? -1;
    if (SWITCHES.has(word)) {
      Object.assign(rules, SWITCHES.get(word));
    } else if (MARGINS.has(word) && margin >= 0 && Number.isFinite(margin)) {
      for (const key of MARGINS.get(word) ?? []) rules[key] = margin;
      at++;
    } else if (!isCustom) {
      if (MARGINS.has(word)) throw new InputError(`${word} needs a number after it, such as 1e-6.`);
      const known = [...SWITCHES.keys(), ...MARGINS.keys()];
      const advice = didYouMean(word, known) || ` Use: ${known.join(", ")}.`;
      throw new InputError(`"${word}" is not a flag of the default validator.${advice}`);
    }
  }
  return rules;
}

/** One comparison under which an answer that is right for every case passes. */
export function kindestOf(all: Tolerance[]): Comparison {
  const widest = (key: "absolute" | "relative") => {
    const margins = all.flatMap((rules) => rules[key] ?? []);
    return margins.length ? margins.reduce((a, b) => Math.max(a, b)) : undefined;
  };
  const [absolute, relative] = [widest("absolute"), widest("relative")];
  return {
    ...(absolute === relative ? { tolerance: absolute } : { absolute, relative }),
    ignoreCase: all.some(({ ignoreCase }) => ignoreCase),
    exactSpace: all.every(({ exactSpace }) => exactSpace),
  };
}
