import { join } from "node:path";
import * as v from "valibot";
import { challengeSchema } from "../challenge/definition.ts";
import { contestSchema } from "../contest/contest.ts";
import { jsonText, writeAtomic } from "../files/atomic.ts";
import { readIfPresent } from "../files/read.ts";

export const SCHEMAS_FOLDER = ".schemas";

const SHARED = {
  $schema: "Where an editor finds this schema.",
  version: "The version of this file's format.",
  title: "The name that golfers see.",
  opens: "When it opens: a time with its zone, such as 2027-01-31T18:00:00Z.",
  closes: "When it closes, and sources become public: a time with its zone.",
  io: "How freely a solution may take its input and give its result.",
  languages: "The only languages that may be used.",
};

/** What an editor shows for each key. The type asks for one whenever a key is added. */
const CONTEST_KEYS: Record<keyof typeof contestSchema.entries, string> = {
  ...SHARED,
  opens: `${SHARED.opens} With "later" it waits for golf open.`,
  scoring: "How sizes become points.",
  extraLanguages: "Languages of the contest's own, by id.",
  toolchains:
    'The version that must judge each language, such as { "python": "3.13" }. golf install gets them.',
  joining: "Whether new golfers may join a live contest.",
  frozen: "The public boards show nothing submitted after this time.",
  unranked: "Golfers who are shown without a rank.",
  sources:
    "Who may read a solution before the close: its golfer, also golfers with one as short, or everyone.",
  refuting: "Whether golfers may offer inputs that break entries.",
  finalCases: "How many more random cases each entry must pass after the close. 0 turns final judging off.",
};

const CHALLENGE_KEYS: Record<keyof typeof challengeSchema.entries, string> = {
  ...SHARED,
  params: "The parameters, each with a name and a type such as int, string[] or {string: int}.",
  returns: "The type of the result.",
  functions: "Several named functions, in place of params and returns.",
  opaque: "The name of a type whose representation is the golfer's choice.",
  source: "Credit for the idea.",
  records: "Published sizes, by language.",
  random: "How many cases to generate.",
  seed: "The seed of the cases that rank everyone; the challenge's id by default.",
  compare: "When a result agrees with the expected one.",
  limits: "Time, memory, output and source limits.",
  kind: "A special way of running a solution.",
  fair: "In a random challenge, whether the outcomes must be as likely as listed, and independent.",
  separator: "In a batch, what stands between the results.",
  best: "Whether the lowest or the highest number from score.* wins.",
  unit: "What the numbers from score.* count, such as moves.",
  tags: "Words to filter the challenges by.",
  dialects: "Of the languages that share an extension with one of these, only it may be used.",
  defaultFlags: "By language, the flags of a solution that gives none.",
  weight: "Multiplies the challenge's points.",
  order: "Its place in lists, lowest first.",
  difficulty: "A word such as easy, medium or hard.",
  draft: "Only the organiser sees it.",
};

const casesSchema = v.array(
  v.strictObject({
    input: v.optional(v.pipe(v.array(v.unknown()), v.description("The arguments, in order."))),
    call: v.optional(v.pipe(v.string(), v.description("With several functions: a nested call, as text."))),
    expected: v.optional(
      v.pipe(v.unknown(), v.description("The result. The reference supplies it if it is left out.")),
    ),
    error: v.optional(v.pipe(v.boolean(), v.description("The solution must throw, or exit with a failure."))),
    note: v.optional(v.pipe(v.unknown(), v.description("Why this case is here."))),
  }),
);

/** JSON Schemas for editors, made from the schemas that golf itself reads by. They check shapes, not every rule. */
export async function schemaFiles(): Promise<Record<string, string>> {
  const { toJsonSchema } = await import("@valibot/to-json-schema");
  const text = (schema: v.GenericSchema, descriptions: Record<string, string> = {}) => {
    const converted = toJsonSchema(schema, {
      errorMode: "ignore",
      typeMode: "input",
      // `compare` picks its schema by the value that it is given.
      overrideSchema: ({ valibotSchema: part }) =>
        part.type === "lazy"
          ? { anyOf: ["", {}].map((sample) => inner((part as v.LazySchema<v.GenericSchema>).getter(sample))) }
          : undefined,
    });
    for (const [key, property] of Object.entries(converted.properties ?? {}))
      Object.assign(property, { description: descriptions[key] });
    return jsonText({ ...converted, allowComments: true, allowTrailingCommas: true });
  };
  const inner = (schema: v.GenericSchema) => ({
    ...toJsonSchema(schema, { errorMode: "ignore" }),
    $schema: undefined,
  });
  return {
    [`${SCHEMAS_FOLDER}/contest.json`]: text(contestSchema, CONTEST_KEYS),
    [`${SCHEMAS_FOLDER}/challenge.json`]: text(challengeSchema, CHALLENGE_KEYS),
    [`${SCHEMAS_FOLDER}/cases.json`]: text(casesSchema),
  };
}

/** A list has nowhere to name its schema, so VS Code is told by the file's name. */
export const EDITOR_SETTINGS = {
  ".vscode/settings.json": jsonText({
    "json.schemas": [
      {
        fileMatch: ["/challenges/*/cases.json", "/challenges/*/hidden.json"],
        url: `./${SCHEMAS_FOLDER}/cases.json`,
      },
    ],
  }),
};

/** Brings the contest's schemas up to date with this release. */
export async function writeSchemas(root: string): Promise<void> {
  for (const [path, text] of Object.entries(await schemaFiles()))
    if (readIfPresent(join(root, path))?.toString() !== text) writeAtomic(join(root, path), text);
}
