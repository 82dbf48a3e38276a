import * as v from "valibot";
import type { Tolerance } from "../../challenge/compare.ts";
import { validate } from "../../files/schema.ts";
import { didYouMean } from "../../text/suggest.ts";
import { Constants } from "./constants.ts";
import type { Package } from "./package.ts";
import { DEFAULT_RULES, rulesFrom, scalar, wordsSchema } from "./validator-flags.ts";
import { parseYaml } from "./yaml-file.ts";

const POSITIVE = "must be a number above 0";
const quoted = v.pipe(v.string(), v.regex(/^\d+(\.\d+)?$/, POSITIVE), v.transform(Number));
const positive = v.nullish(v.pipe(v.union([v.number(), quoted], POSITIVE), v.gtValue(0, POSITIVE)));
const named = v.union([scalar, v.object({ name: scalar, url: v.nullish(scalar) })]);
const names = v.nullish(v.union([v.array(named), named], "must be a name or a list of names"));

const schema = v.looseObject({
  problem_format_version: v.nullish(
    v.pipe(
      v.string(),
      v.regex(/^(legacy(-icpc)?|draft|(2023-07|2025-09)(-draft)?)$/, "must be legacy or 2025-09"),
    ),
  ),
  type: v.nullish(wordsSchema, []),
  name: v.nullish(v.union([scalar, v.record(v.string(), scalar)], "must be text, or text for each language")),
  author: names,
  credits: v.nullish(v.union([scalar, v.object({ authors: names })], "must be a name, or have authors")),
  source: names,
  source_url: v.nullish(scalar),
  license: v.nullish(scalar, "unknown"),
  rights_owner: names,
  limits: v.nullish(
    v.looseObject({ time_limit: positive, memory: positive, output: positive, code: positive }),
    {},
  ),
  validation: v.nullish(wordsSchema, []),
  validator_flags: v.nullish(wordsSchema, []),
  constants: v.nullish(v.unknown()),
});

// These say nothing about the task.
const CATALOGUE_KEYS = ["uuid", "version", "keywords"];
const UNJUDGEABLE = ["interactive", "multi-pass", "submit-answer"];

type Written = v.InferOutput<typeof schema>;

export interface Metadata {
  name: Written["name"];
  credit: string;
  limits: Written["limits"];
  constants: Constants;
  /** The folder of the custom output validator. */
  validator: string | undefined;
  validatorArgs: string[];
  /** For every case, before its groups add theirs. */
  rules: Tolerance;
}

function namesText(written: v.InferOutput<typeof names>): string {
  return [written ?? []]
    .flat()
    .map((each) =>
      typeof each === "string"
        ? each.replace(/\s*<.*>$/, "")
        : [each.name, each.url].filter(Boolean).join(" "),
    )
    .join(", ");
}

function creditOf({ author, credits, source, source_url, license, rights_owner }: Written): string {
  const authors = namesText(author ?? (typeof credits === "string" ? credits : credits?.authors));
  const owner = namesText(rights_owner);
  return [
    authors && `By ${authors}`,
    namesText(source),
    source_url,
    owner && `© ${owner}`,
    `licence: ${license}`,
  ]
    .filter(Boolean)
    .join("; ");
}

function unusedSettings(written: Written): string[] {
  const known = [...Object.keys(schema.entries), ...CATALOGUE_KEYS];
  const knownLimits = Object.keys(schema.entries.limits.wrapped.entries);
  const unused = (settings: object, keys: string[], prefix: string) =>
    Object.entries(settings)
      .filter(([key, value]) => value !== null && !keys.includes(key))
      .map(([key]) => `problem.yaml: "${prefix}${key}" has no counterpart in golf.${didYouMean(key, keys)}`);
  return [...unused(written, known, ""), ...unused(written.limits, knownLimits, "limits.")];
}

export function readMetadata(problem: Package): Metadata {
  const file = parseYaml(problem.text("problem.yaml"), problem.label("problem.yaml"));
  const written = validate(file, schema);
  for (const key of ["type", "validation"] as const) {
    const kind = written[key].find((word) => UNJUDGEABLE.includes(word));
    if (kind)
      throw file.errorAt(
        [key],
        `this problem is ${kind}, but golf gives one input and reads one output. Choose another.`,
      );
  }
  const isLegacy = (written.problem_format_version ?? "legacy").startsWith("legacy");
  const validator = ["output_validator", "output_validators"].find(
    (folder) => problem.names(folder).length > 0,
  );
  const hasCustomValidator = written.validation.includes("custom") || (!isLegacy && validator !== undefined);
  const { notCarried } = problem;
  if (validator && !hasCustomValidator) {
    notCarried.push(`${validator}/ is a custom validator, but problem.yaml does not ask for it.`);
  }
  if (written.type.includes("scoring")) notCarried.push("Scoring. A solution must pass every case.");
  if (written.license === "unknown")
    notCarried.push("No licence is given. Ask its owner before you publish it.");
  notCarried.push(...unusedSettings(written));
  const flags = file.within(["validator_flags"], () =>
    rulesFrom(written.validator_flags, hasCustomValidator),
  );
  return {
    name: written.name,
    credit: creditOf(written),
    limits: written.limits,
    constants: written.constants ? Constants.read(problem) : new Constants(),
    validator: hasCustomValidator ? (validator ?? "output_validators") : undefined,
    validatorArgs: written.validator_flags,
    rules: { ...DEFAULT_RULES, ...flags },
  };
}
