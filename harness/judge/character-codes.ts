// Under flexible `io`, text may be taken or given as a list of character codes.
import { replaceScalars, replaceScalarType } from "../model/scalars.ts";
import { isMap, type Type, type Value } from "../model/type.ts";

export const CODES: Type = { kind: "list", item: { kind: "int" } };
const MAX_CODE = 0x10ffff;

export const codesOf = (text: Value): number[] =>
  [...String(text)].map((each) => each.codePointAt(0) as number);

/** Reads a result in which all text is given as codes. `read` is given the type that such a result has. */
export function readAsCodes(type: Type, read: (standIn: Type) => Value | undefined): Value | undefined {
  const value = read(replaceScalarType(type, "string", CODES));
  if (value === undefined) return undefined;
  let areCodes = true;
  const text = replaceScalars(value, type, "string", (list) => {
    const codes = list as number[];
    areCodes &&= codes.every((code) => code >= 0 && code <= MAX_CODE);
    return areCodes && codes.map((code) => String.fromCodePoint(code)).join("");
  });
  return areCodes ? (text as Value) : undefined;
}

const scalarsIn = (value: Value): Value[] =>
  Array.isArray(value)
    ? value.flatMap(scalarsIn)
    : isMap(value)
      ? Object.values(value).flatMap(scalarsIn)
      : [value];

/** Whether the numbers in one value are the codes of the text in the other, in any order. */
function holdsCodesOf(numbers: Value, text: Value): boolean {
  const held = scalarsIn(numbers).filter((each) => typeof each === "number");
  const codes = scalarsIn(text).flatMap((each) => (typeof each === "string" ? codesOf(each) : []));
  return held.length === codes.length && held.sort().join() === codes.sort().join();
}

interface Answered {
  input: readonly Value[];
  expected?: Value | null | undefined;
  error?: boolean | undefined;
}

/** Whether the challenge is to turn text into its codes, or back. Codes are then not offered, since they would do its work. */
export function isAboutCodes(cases: readonly Answered[]): boolean {
  const converts = ({ input, expected }: Answered) =>
    expected !== undefined &&
    input.some((value) => {
      const isText = scalarsIn(value).some((each) => typeof each === "string");
      return isText ? holdsCodesOf(expected, value) : holdsCodesOf(value, expected);
    });
  return cases.every((item) => item.error || converts(item));
}
