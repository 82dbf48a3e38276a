import * as v from "valibot";

export const STYLES = ["plain", "curried", "packed"] as const;
/** Only tried where a plan lists them. With `length-first`, a list's length comes before its pointer. */
const OWN_STYLES = ["length-first"] as const;
export const STRING_FORMS = ["string", "chars"] as const;
export const INPUTS = ["stdin-lines", "stdin-spaces", "stdin-json", "stdin-literals", "argv"] as const;
export const STDIN_INPUTS = INPUTS.filter((input) => input !== "argv");
export const OUTPUTS = ["return", "stdout", "mutate", "pointer", "exit"] as const;

export type Style = (typeof STYLES | typeof OWN_STYLES)[number];
export type StringForm = (typeof STRING_FORMS)[number];
export type Input = (typeof INPUTS)[number];
export type Output = (typeof OUTPUTS)[number];

export const KINDS = ["function", "program"] as const;

const places = v.pipe(
  v.string(),
  v.regex(/^[1-9]\d?(,[1-9]\d?){0,31}$/, "must be places of arguments from 1, such as 2,1"),
);

/** How a solution is called. Each part is optional, so the same shape serves to override some of them. */
export const conventionSchema = v.object({
  kind: v.optional(v.picklist(KINDS)),
  /** Empty for a nameless function. */
  entry: v.optional(v.pipe(v.string(), v.maxLength(200))),
  style: v.optional(v.picklist([...STYLES, ...OWN_STYLES])),
  strings: v.optional(v.picklist([...STRING_FORMS, "lines", "codes"])),
  input: v.optional(v.picklist(INPUTS)),
  newline: v.optional(v.boolean()),
  output: v.optional(v.picklist(OUTPUTS)),
  format: v.optional(v.pipe(v.string(), v.maxLength(200))),
  // Each of these is missing where the solution takes the plain way.
  lists: v.optional(v.picklist(["spaces", "lines", "spread"])),
  order: v.optional(places),
  digits: v.optional(places),
  truth: v.optional(v.picklist(["inverted", "consistent", "printed", "silent", "returns", "throws"])),
  result: v.optional(v.picklist(["codes"])),
  terms: v.optional(v.picklist(["from-0", "from-1", "first", "0-to-n", "endless"])),
});

export type Convention = v.InferOutput<typeof conventionSchema>;

export const CONVENTION_PARTS = Object.keys(conventionSchema.entries) as (keyof Convention)[];

/** The parts of a convention that a larger set of options gives. */
export function conventionIn(options: Convention): Convention {
  return Object.fromEntries(
    CONVENTION_PARTS.flatMap((part) => (options[part] === undefined ? [] : [[part, options[part]]])),
  );
}

/** The parts that say how a call's result is read. One call serves every reading. */
export const readingOf = ({ output, truth, result }: Convention): Convention => ({ output, truth, result });

/** Whether all that counts of a function's result is that there is one. */
export const answersByThrowing = ({ truth }: Convention) => truth === "returns" || truth === "throws";

export function satisfies(convention: Convention, wanted: Convention): boolean {
  return CONVENTION_PARTS.every((part) => wanted[part] === undefined || wanted[part] === convention[part]);
}
