import * as v from "valibot";
import { InputError } from "../errors.ts";
import { instant } from "../files/instant.ts";
import type { JsonFile, JsonPath } from "../files/json.ts";
import { closedObject, isNewerFormat, NEWER_FORMAT, validate, wholeNumber } from "../files/schema.ts";
import { IO_MODES, type Io } from "../model/io.ts";
import type { Limits } from "../model/limits.ts";
import { DEFAULT_LIMITS, LIMIT_RANGES } from "../model/limits.ts";
import { checkPeriod } from "../model/period.ts";
import { parseType } from "../model/type.ts";
import { settingsForTypes } from "./binary-types.ts";
import type { Comparison } from "./compare.ts";
import { KIND_NAMES, type KindName, kindOf } from "./kinds/index.ts";
import type { FunctionType, Shape } from "./shape.ts";

/** The newest `version` of challenge.json. A file with neither that key nor `$schema` is of version 1. */
export const CHALLENGE_VERSION = 3;

export interface Definition {
  title: string;
  shape: Shape;
  source?: string;
  records: Record<string, number>;
  random: number;
  seed?: string;
  compare: Comparison;
  limits: Limits;
  opens?: string;
  closes?: string;
  /** Missing where the contest's, or else the default, applies. */
  io?: Io;
  kind?: KindName;
  /** In a random challenge, the outcomes must occur in their listed proportions, and independently. */
  fair?: boolean;
  /** In a batch, what stands between the results. */
  separator?: string;
  /** Which end of the numbers that `score.*` gives wins; by default the lowest. */
  best?: "lowest" | "highest";
  /** What those numbers count, such as "moves". */
  unit?: string;
  /** Words to filter by. */
  tags?: string[];
  /** The ids of the only languages that may be used. */
  languages?: string[];
  /** Of the languages that share an extension with one of these, only it may be used. */
  dialects?: string[];
  /** By language, the flags of a solution that gives none. */
  defaultFlags?: Record<string, string>;
  /** Multiplies its points. */
  weight: number;
  /** Its place in lists, lowest first. */
  order?: number;
  /** Only shown: a word such as "easy". */
  difficulty?: string;
  /** Only the organiser sees it. */
  draft: boolean;
  /** Files that are named like its code, but are the organiser's own scripts and are never run. */
  ownScripts: string[];
  /** The same, of files that are named like a hook. */
  notHooks: string[];
}

const identifier = v.pipe(v.string(), v.regex(/^[A-Za-z_]\w*$/, "must be letters, digits and underscores"));
const params = v.pipe(
  v.array(closedObject({ name: v.string(), type: v.string() })),
  v.maxLength(32, "may have at most 32 items"),
);
const shortText = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty("must have some text"),
  v.maxLength(32, "may have at most 32 characters"),
);
const margin = v.optional(v.pipe(v.number(), v.minValue(0, "must be 0 or more")));
const limit = (key: keyof Limits) => v.optional(wholeNumber(...LIMIT_RANGES[key]), DEFAULT_LIMITS[key]);
const tolerance = closedObject({
  tolerance: margin,
  absolute: margin,
  relative: margin,
  ignoreCase: v.optional(v.boolean()),
  exactSpace: v.optional(v.boolean()),
  pixels: v.optional(
    v.pipe(v.number(), v.minValue(0, "must be 0 or more"), v.maxValue(1, "must be at most 1")),
  ),
});
const namedComparison = v.picklist(
  ["exact", "tokens", "unordered"],
  'must be "exact", "tokens", "unordered" or like { "tolerance": 1e-9 }',
);

const oneOf = <const Names extends readonly string[]>(names: Names) =>
  v.picklist(names, `must be one of ${names.map((name) => `"${name}"`).join(", ")}`);

export const challengeSchema = closedObject({
  $schema: v.optional(v.string()),
  version: v.optional(v.picklist([1, 2, CHALLENGE_VERSION])),
  title: v.pipe(v.string(), v.nonEmpty("must have some text")),
  params: v.optional(params),
  returns: v.optional(v.string()),
  opaque: v.optional(identifier),
  functions: v.optional(v.array(closedObject({ name: identifier, params, returns: v.string() }))),
  source: v.optional(v.string()),
  records: v.optional(v.record(v.string(), wholeNumber(0, 1e9)), {}),
  random: v.optional(wholeNumber(0, 1e6), 1000),
  seed: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
  compare: v.optional(
    v.lazy((value) => (typeof value === "object" ? tolerance : namedComparison)),
    "exact",
  ),
  limits: v.optional(
    closedObject({
      caseMs: limit("caseMs"),
      totalMs: limit("totalMs"),
      memoryMiB: limit("memoryMiB"),
      outputKiB: limit("outputKiB"),
      sourceKiB: limit("sourceKiB"),
    }),
    {},
  ),
  opens: v.optional(instant),
  closes: v.optional(instant),
  io: v.optional(oneOf(IO_MODES)),
  kind: v.optional(oneOf(KIND_NAMES)),
  fair: v.optional(v.boolean()),
  separator: v.optional(v.pipe(v.string(), v.nonEmpty("must have some text"))),
  best: v.optional(oneOf(["lowest", "highest"])),
  unit: v.optional(shortText),
  tags: v.optional(v.pipe(v.array(shortText), v.maxLength(20, "may have at most 20 items"))),
  languages: v.optional(v.pipe(v.array(v.string()), v.nonEmpty("must name a language, or be left out"))),
  dialects: v.optional(v.array(v.string())),
  defaultFlags: v.optional(v.record(v.string(), v.string())),
  weight: v.optional(
    v.pipe(v.number(), v.minValue(0, "must be 0 or more"), v.maxValue(1e6, "must be at most 1000000")),
    1,
  ),
  order: v.optional(v.number()),
  difficulty: v.optional(
    v.pipe(
      v.union([v.string(), v.number()], 'must be a word such as "easy", or a number'),
      v.transform(String),
    ),
  ),
  draft: v.optional(v.boolean(), false),
});

type Written = v.InferOutput<typeof challengeSchema>;

function readFunction<Of>(
  file: JsonFile,
  at: JsonPath,
  written: FunctionType<string>,
  read: (text: string) => Of,
) {
  return {
    params: written.params.map(({ name, type }, index) => ({
      name,
      type: file.within([...at, "params", index, "type"], () => read(type)),
    })),
    returns: file.within([...at, "returns"], () => read(written.returns)),
  };
}

function readShape(file: JsonFile, { params, returns, functions, opaque = "opaque" }: Written): Shape {
  if (!functions) {
    if (returns === undefined)
      throw file.errorAt([], '"returns" is missing. Add it, such as "returns": "int".');
    return { kind: "one", ...readFunction(file, [], { params: params ?? [], returns }, parseType) };
  }
  if (params || returns)
    throw file.errorAt(["functions"], '"functions" replaces "params" and "returns". Remove them.');
  const read = (text: string) => (text === opaque ? ("opaque" as const) : parseType(text));
  return {
    kind: "several",
    opaque,
    functions: functions.map((written, index) => {
      if (functions.findIndex(({ name }) => name === written.name) < index) {
        throw file.errorAt(
          ["functions", index],
          `the function "${written.name}" is listed twice. Remove one.`,
        );
      }
      return { name: written.name, ...readFunction(file, ["functions", index], written, read) };
    }),
  };
}

/** The signature of a challenge that declares none, and has its cases in plain files. */
const TEXT_TO_TEXT = { params: [{ name: "input", type: "string" }], returns: "string" };

/** The keys that mean something in one kind only. */
const KEYS_OF_KINDS: [key: keyof Written, kind: KindName][] = [
  ["separator", "batch"],
  ["fair", "random"],
];

function checkKeysOfKinds(file: JsonFile, written: Written): void {
  for (const [key, kind] of KEYS_OF_KINDS)
    if (written[key] !== undefined && written.kind !== kind)
      throw file.errorAt([key], `"${key}" needs "kind": "${kind}". Add that, or remove "${key}".`);
}

/** What the rest of a challenge's folder says about its challenge.json. Each is asked only where it matters. */
export interface Surroundings {
  hasCaseFiles(): boolean;
  ownScripts(): string[];
  notHooks(settings: Pick<Written, "version" | "kind" | "best" | "unit">): string[];
}

export function readDefinition(file: JsonFile, label: string, folder: Surroundings): Definition {
  if (isNewerFormat(file.value, CHALLENGE_VERSION)) throw new InputError(`${label}: ${NEWER_FORMAT}`);
  const written = validate(file, challengeSchema);
  checkPeriod(file, written);
  const { $schema, version, params, returns, opaque, functions, ...settings } = written;
  const isText = !params && !functions && folder.hasCaseFiles();
  const shape = readShape(file, isText ? { ...TEXT_TO_TEXT, ...written } : written);
  const objection = kindOf(written).objectionTo(shape);
  if (objection) throw file.errorAt(["kind"], objection);
  checkKeysOfKinds(file, written);
  const isVersion1 = (version ?? 1) === 1 && $schema === undefined;
  const ownScripts = isVersion1 ? folder.ownScripts() : [];
  return {
    ...settingsForTypes(file, shape, settings),
    shape,
    ownScripts,
    notHooks: folder.notHooks(written),
  };
}
