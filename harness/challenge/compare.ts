import { trimText } from "../model/codec/printed.ts";
import { objectionToImage } from "../model/image/difference.ts";
import type { Io } from "../model/io.ts";
import { isPlainInteger, readNumber } from "../model/numbers.ts";
import { isMap, type Value, type ValueMap } from "../model/type.ts";

export interface Tolerance {
  /** Absolute or relative, whichever is kinder. */
  tolerance?: number;
  absolute?: number;
  relative?: number;
  ignoreCase?: boolean;
  exactSpace?: boolean;
  /** The share of an image's pixels that may differ. */
  pixels?: number;
}

export type Comparison = "exact" | "tokens" | "unordered" | Tolerance;

const SPACE = /[ \t-\r]+/;
const wordsOf = (text: string) => text.split(SPACE).filter(Boolean);

function allPairs<Item>(
  a: readonly Item[],
  b: readonly Item[],
  agree: (a: Item, b: Item) => boolean,
): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    if (a[index] !== b[index] && !agree(a[index] as Item, b[index] as Item)) return false;
  }
  return true;
}

function allEntries(a: ValueMap, b: ValueMap, agree: (a: Value, b: Value) => boolean): boolean {
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => Object.hasOwn(b, key) && agree(a[key] as Value, b[key] as Value));
}

function isEqual(a: Value, b: Value): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return allPairs(a, b, isEqual);
  return a === b || (isMap(a) && isMap(b) && allEntries(a, b, isEqual));
}

function isSmall(error: number, expected: number, { tolerance = 0, absolute, relative }: Tolerance): boolean {
  const size = Math.abs(error);
  if (size <= (absolute ?? tolerance)) return true;
  return (
    Number.isFinite(size) && size <= (relative ?? tolerance) * Math.min(Math.abs(expected), Number.MAX_VALUE)
  );
}

function wordsAgree(expected: string, actual: string, rules: Tolerance): boolean {
  const hasMargin = (rules.tolerance ?? rules.absolute ?? rules.relative) !== undefined;
  const [wanted, given] = hasMargin ? [readNumber(expected), readNumber(actual)] : [];
  if (wanted !== undefined && given !== undefined) {
    // As doubles, two long integers that differ could be equal.
    const areIntegers = isPlainInteger(expected) && isPlainInteger(actual);
    return isSmall(areIntegers ? Number(BigInt(expected) - BigInt(actual)) : wanted - given, wanted, rules);
  }
  const fold = (word: string) => word.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return rules.ignoreCase === true && fold(expected) === fold(actual);
}

function isWithin(expected: Value, actual: Value, rules: Tolerance): boolean {
  if (Array.isArray(expected) && Array.isArray(actual)) {
    return allPairs(expected, actual, (a, b) => isWithin(a, b, rules));
  }
  if (isMap(expected) && isMap(actual)) return allEntries(expected, actual, (a, b) => isWithin(a, b, rules));
  if (typeof expected === "number" && typeof actual === "number")
    return isSmall(expected - actual, expected, rules);
  if (typeof expected !== "string" || typeof actual !== "string") return expected === actual;
  const split = rules.exactSpace ? (text: string) => text.split(/([ \t-\r]+)/) : wordsOf;
  return allPairs(split(expected), split(actual), (a, b) => wordsAgree(a, b, rules));
}

/** The same text for equal values, in whatever order their maps are. */
export function canonicalText(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(canonicalText).join()}]`;
  if (!isMap(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${canonicalText(item)}`);
  return `{${entries.sort().join()}}`;
}

function sortedItems(value: Value): string[] {
  const items = typeof value === "string" ? value.split("\n") : Array.isArray(value) ? value : [value];
  return items.map(canonicalText).sort();
}

/** Only a challenge that gives an image may set it. */
export const pixelShare = (comparison: Comparison) =>
  typeof comparison === "object" ? comparison.pixels : undefined;

/** Both values are already of the declared type. */
export function agrees(expected: Value, actual: Value, comparison: Comparison, io?: Io): boolean {
  const share = pixelShare(comparison);
  if (share !== undefined) return objectionToImage(expected as string, actual as string, share) === undefined;
  const [wanted, given] = [tidyResult(expected, io), tidyResult(actual, io)];
  if (comparison === "exact") return isEqual(wanted, given);
  if (comparison !== "unordered") return isWithin(wanted, given, comparison === "tokens" ? {} : comparison);
  // Under `any`, the two may differ in kind.
  const isSameKind = typeof wanted === typeof given && Array.isArray(wanted) === Array.isArray(given);
  return isSameKind && isEqual(sortedItems(wanted), sortedItems(given));
}

/** Text ignores whitespace at line ends and at the end, unless `io` is strict. */
export function tidyResult(value: Value, io?: Io): Value {
  return typeof value === "string" && io !== "strict" ? trimText(value) : value;
}
