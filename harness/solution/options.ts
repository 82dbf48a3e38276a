// The one list of what a golfer may say about a solution. The command's flags, the API's body, the stored ticket,
// the replay line and the library's checks are all made from it.
import * as v from "valibot";
import { type Convention, conventionSchema } from "../model/convention.ts";

export type OptionList = Record<
  string,
  { schema: v.OptionalSchema<v.GenericSchema, undefined>; help: string }
>;

const text = v.optional(v.string());
const boolean = v.optional(v.boolean());
const part = conventionSchema.entries;

/** These decide what is counted. */
export const SOURCE_OPTIONS = {
  flags: { schema: text, help: "For the interpreter or compiler; those that are not free count as bytes" },
  exact: { schema: boolean, help: "Keep a BOM, CRLF and final newlines" },
  minify: { schema: boolean, help: "Minify a JavaScript script too, and count that" },
} satisfies OptionList;

/** These override the search for a calling convention. */
export const CONVENTION_OPTIONS = {
  kind: { schema: part.kind, help: "Run it as a function or as a program" },
  entry: { schema: part.entry, help: "The function to call" },
  style: { schema: part.style, help: "How a function takes its arguments" },
  strings: { schema: part.strings, help: "How it takes strings" },
  input: { schema: part.input, help: "Where a program reads" },
  newline: { schema: part.newline, help: "Whether stdin ends in a newline" },
  output: { schema: part.output, help: "Where the result goes" },
  format: { schema: part.format, help: "One of the challenge's input formats" },
  lists: { schema: part.lists, help: "How a list comes, if not whole or as JSON" },
  order: { schema: part.order, help: "The order of the arguments, such as 2,1" },
  digits: { schema: part.digits, help: "The arguments whose ints come as text, such as 1,2" },
  truth: { schema: part.truth, help: "How a bool is given, if not as true and false" },
  terms: { schema: part.terms, help: "Which terms of a sequence it gives" },
  result: { schema: part.result, help: "How text is given, if not as text" },
} satisfies OptionList & Record<keyof Convention, unknown>;

/** A ticket's id is a hash of its options in this order, so the order must not change. */
export const SOLUTION_OPTIONS = {
  ...SOURCE_OPTIONS,
  seed: { schema: text, help: "Replay these random cases" },
  ...CONVENTION_OPTIONS,
} satisfies OptionList;

export type ValuesOf<List extends OptionList> = {
  [Name in keyof List]?: v.InferOutput<List[Name]["schema"]>;
};

export type SolutionOptions = ValuesOf<typeof SOLUTION_OPTIONS>;

/** The entries of an object schema with these options. */
export function schemasOf<List extends OptionList>(list: List) {
  const entries = Object.entries(list).map(([name, { schema }]) => [name, schema]);
  return Object.fromEntries(entries) as { [Name in keyof List]: List[Name]["schema"] };
}

/** The solution's options that are set in a larger object, in the order of the list. */
export function optionsIn(given: SolutionOptions): SolutionOptions {
  const names = Object.keys(SOLUTION_OPTIONS) as (keyof SolutionOptions)[];
  return Object.fromEntries(
    names.flatMap((name) => (given[name] === undefined ? [] : [[name, given[name]]])),
  );
}
