import type { Signature } from "../model/signature.ts";
import type { Value } from "../model/type.ts";
import { clip } from "../text/phrases.ts";

export interface Case {
  readonly origin: "fixed" | "hidden" | "random";
  /** The arguments; in a nested call, its literals. */
  readonly input: readonly Value[];
  /** Missing only where a checker judges and there is no reference, or where an error is expected. */
  readonly expected: Value | undefined;
  /** The case passes when the function throws, or the program exits with a failure. */
  readonly error?: true;
  readonly signature: Signature;
  readonly call?: string;
  /** Where it is written, such as `hidden.json: case 3` or `hidden/large.in`. A random case has none. */
  readonly name?: string;
}

/** The input as cases.json and reports give it. */
export function shownInput({ call, input }: Case): Value[] {
  return call === undefined ? [...input] : [call];
}

/** Two cases have the same input just when this is the same. */
export const inputText = ({ call, input }: Case) => call ?? JSON.stringify(input);

/** Says which case an error is about. A hidden input must not reach even an error message. */
export function placeOf(item: Case): string {
  return item.origin === "hidden"
    ? `on a hidden case (${item.name})`
    : `on the input ${clip(JSON.stringify(shownInput(item)), 200)}`;
}

/** Each case that has an expected answer, with that answer. */
export function expectedClaims(cases: readonly Case[]): { item: Case; output: Value }[] {
  return cases.flatMap((item) => (item.expected === undefined ? [] : [{ item, output: item.expected }]));
}

/** A list with one item on each line, as cases.json and answers.json are written. */
export function linePerItem(items: readonly unknown[]): string {
  return items.length ? `[\n${items.map((item) => `  ${JSON.stringify(item)}`).join(",\n")}\n]\n` : "[]\n";
}
