import { type LiteralSyntax, literals } from "../../model/codec/literal.ts";
import type { Input } from "../../model/convention.ts";
import type { Type, Value } from "../../model/type.ts";

export interface Parameter {
  /** Safe as a variable in every language. */
  name: string;
  type: Type;
}

/** One function that a starter defines. */
export interface Stub {
  name: string;
  params: Parameter[];
  returns: Type;
  /** The placeholder, in the language's own syntax. */
  result: string;
  /** The placeholder as a program prints it. */
  printed: string;
}

export interface FunctionSkeleton {
  literal(value: Value, type: Type): string;
  define(stub: Stub): string;
  /** Where a function gets bytes in a form of their own, and not as a list of ints. */
  bytes?(hex: string): string;
  /** Whether a function can return this type, and need not print it; by default it can. */
  canReturn?(type: Type): boolean;
  /** What must come before these definitions. */
  header?(definitions: string): string[];
  /** The arguments that one value becomes; by default its literal. */
  argumentsOf?(value: Value, type: Type): string[];
  /** By default `name(a, b)`. */
  call?(name: string, args: string[]): string;
  /** What the example call does not show. */
  note?: string;
}

export interface ProgramSkeleton {
  /** Where `oneCase` and `batch` read. */
  input: Input;
  /** Code that prints this text, as a line. */
  print(text: string): string;
  /** Code that prints a number, for a challenge whose rules `print` would break with its text in quotes. */
  printNumber?: string;
  /** By default `print` alone, for a language whose starter is a function wherever there is input. */
  oneCase?(print: string, params: Parameter[]): string;
  batch(print: string, params: Parameter[]): string;
  note?: string;
}

/** How one language's starters are written. */
export interface Skeleton {
  functions?: FunctionSkeleton;
  programs: ProgramSkeleton;
}

export const writtenAs = (syntax: LiteralSyntax) => (value: Value, type: Type) =>
  literals([value], [type], syntax).join();

export const namesOf = (params: Parameter[], sigil = "") => params.map(({ name }) => sigil + name).join(", ");

export const between = (open: string, close: string) => (items: string[]) => open + items.join(", ") + close;

export const pairs = (open: string, arrow: string, close: string) => (entries: [string, string][]) =>
  between(open, close)(entries.map((entry) => entry.join(arrow)));

/** In double quotes, with a backslash before each character that would be interpolated. */
export const quotedWithout = (special: RegExp) => (text: string) =>
  JSON.stringify(text).replace(special, "\\$&");
