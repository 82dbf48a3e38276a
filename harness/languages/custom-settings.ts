// The keys of one of contest.json's `extraLanguages`. Their values, in this order and with their defaults, are hashed
// into the fingerprints of verdicts, so a new key goes last and has no default.
import * as v from "valibot";
import { closedObject, wholeNumber } from "../files/schema.ts";
import { INPUTS } from "../model/convention.ts";
import { CODE_PAGES, ENCODINGS } from "./code-pages.ts";
import { BUILT_IN, listOfIds } from "./index.ts";

const PAGE_SIZE = 256;

const like = v.pipe(
  v.string(),
  v.check(
    (id) => BUILT_IN.some((known) => known.id === id),
    `must be the id of a language that golf runs (${listOfIds(BUILT_IN)})`,
  ),
);

const codePage = v.pipe(
  v.string(),
  v.check(
    (text) => CODE_PAGES.has(text) || [...text].length === PAGE_SIZE,
    ({ input }) =>
      `must be one of ${[...CODE_PAGES.keys()].join(", ")}, or ${PAGE_SIZE} characters (this has ${[...input].length})`,
  ),
);

export const customLanguageSchema = closedObject({
  name: v.optional(v.string()),
  extension: v.optional(
    v.pipe(v.string(), v.regex(/^\.?(?!json$)[a-z0-9]{1,12}$/, "must be lower-case letters or digits")),
  ),
  command: v.optional(
    v.pipe(
      v.array(v.string(), 'must be a list of words, such as ["ruby", "golfscript.rb", "{source}"]'),
      v.check(([program = "{source}"]) => program !== "{source}", "must start with a program's name"),
    ),
  ),
  files: v.optional(
    v.array(
      v.pipe(v.string(), v.regex(/^(?!.*\.\.)\w[^\0]*$/, "must be a path inside the contest's folder")),
    ),
    [],
  ),
  mounts: v.optional(v.array(v.pipe(v.string(), v.startsWith("/", "must be an absolute path"))), []),
  inputs: v.optional(v.pipe(v.array(v.picklist(INPUTS)), v.minLength(1, "must name at least one"))),
  freeFlags: v.optional(v.array(v.string()), []),
  startupMs: v.optional(wholeNumber(0, 10_000), 100),
  version: v.optional(v.array(v.string())),
  install: v.optional(v.string()),
  selfTest: v.optional(v.string()),
  like: v.optional(like),
  codePage: v.optional(codePage),
  encoding: v.optional(v.picklist(ENCODINGS)),
  shell: v.optional(v.boolean()),
});

export type CustomSettings = v.InferOutput<typeof customLanguageSchema>;

/** What is wrong between the keys: one of them, and a sentence on it. */
export function conflictIn(settings: CustomSettings): [key: string, message: string] | undefined {
  const { like, extension, command, codePage, encoding } = settings;
  if (encoding && !like && !codePage) return ["encoding", '"encoding" needs a "codePage". Add one.'];
  if (like) {
    const isLast = !command?.slice(0, -1).includes("{source}");
    const why = `${like} decides what follows it`;
    return isLast ? undefined : ["command", `"{source}" must end the "command", or be left out: ${why}.`];
  }
  const missing = extension === undefined ? "extension" : command === undefined && "command";
  if (missing) return [missing, `"${missing}" is missing. Add it, or name a built-in language in "like".`];
  if (command?.includes("{source}")) return undefined;
  return ["command", '"command" must name a program and hold the word "{source}".'];
}
