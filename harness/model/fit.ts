import { clip } from "../text/phrases.ts";
import { didYouMean } from "../text/suggest.ts";
import { base64Of, bytesIn, readBase64 } from "./bytes.ts";
import { undecoded, writtenImageFile } from "./image/file.ts";
import { doubleWrittenAs, integerDigits, isPlainInteger } from "./numbers.ts";
import { allowsNull, entryType, isMap, itemType, type Type, typeText, type Value } from "./type.ts";

/** How deep a value of type `any` may nest. */
export const MAX_VALUE_DEPTH = 64;

export class Misfit {
  readonly path: (string | number)[] = [];

  /** `message` follows the value's name in a sentence. */
  constructor(readonly message: string) {}

  under(key: string | number): Misfit {
    this.path.unshift(key);
    return this;
  }
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isMap(value)) return "an object";
  return clip(typeof value === "string" ? JSON.stringify(value) : String(value), 40);
}

/** What to do about an integer that the type would round. */
const FOR_HUGE: Partial<Record<Type["kind"], string>> = {
  int: "an int within ±(2^53 - 1); use bigint for more",
  bigint: "exact; write out all its digits, or in JavaScript use a BigInt",
  float: "a float, which would round it; use bigint, or end it with .0 for the nearest float",
  any: "within ±(2^53 - 1) under the type any, which would round it; use bigint",
};

function refuse(value: unknown, type: Type): Misfit {
  const isHuge = typeof value === "bigint" || Number.isInteger(value);
  return new Misfit(
    `is ${describe(value)}, but must be ${(isHuge && FOR_HUGE[type.kind]) || typeText(type)}`,
  );
}

function fitScalar(value: unknown, kind: Type["kind"]): Value | undefined {
  const isInteger = typeof value === "bigint" || Number.isSafeInteger(value);
  switch (kind) {
    case "int":
      return isInteger && Number.isSafeInteger(Number(value)) ? Number(value) : undefined;
    case "bigint":
      if (typeof value === "string") return /^[+-]?\d+$/.test(value) ? integerDigits(value) : undefined;
      return isInteger ? String(value) : undefined;
    case "float": {
      if (typeof value !== "bigint") return Number.isFinite(value) ? (value as number) : undefined;
      const nearest = Number(value);
      return Number.isFinite(nearest) && BigInt(nearest) === value ? nearest : doubleWrittenAs(String(value));
    }
    case "bool":
      return typeof value === "boolean" ? value : undefined;
    case "string":
      return typeof value === "string" ? value : undefined;
    case "any":
      if (typeof value === "bigint") return doubleWrittenAs(String(value));
      return fitScalar(value, "string") ?? fitScalar(value, "bool") ?? fitScalar(value, "float");
    default:
      return undefined;
  }
}

function fitList(items: unknown[], type: Type, depth: number): Value | Misfit {
  const isList = type.kind === "tuple" ? items.length === type.items.length : itemType(type, 0);
  if (!isList) return refuse(items, type);
  if (isIntList(items, type)) return items;
  const values: Value[] = [];
  for (let index = 0; index < items.length; index++) {
    const value = fit(items[index], itemType(type, index) as Type, depth + 1);
    if (value instanceof Misfit) return value.under(index);
    values.push(value);
  }
  return values;
}

export const isIntKey = (key: string) => isPlainInteger(key) && Number.isSafeInteger(Number(key));

function fitMap(given: Map<string, unknown>, type: Type, depth: number): Value | Misfit {
  const keys = type.kind === "record" ? type.fields.map(({ name }) => name) : [...given.keys()];
  for (const key of given.keys()) {
    const has = `has the key ${describe(key)}, but`;
    if (type.kind === "map" && type.key === "int" && !isIntKey(key))
      return new Misfit(`${has} its keys must be ints within ±(2^53 - 1), in plain digits`);
    if (!entryType(type, key)) {
      const near = didYouMean(key, keys);
      return new Misfit(`${has} must be ${typeText(type)}${near && ` (${near.trim()})`}`);
    }
  }
  const entries: [string, Value][] = [];
  for (const key of keys) {
    const inner = entryType(type, key) as Type;
    if (!given.has(key) && !allowsNull(inner)) return new Misfit(`lacks the key ${describe(key)}`);
    const value = fit(given.get(key) ?? null, inner, depth + 1);
    if (value instanceof Misfit) return value.under(key);
    entries.push([key, value]);
  }
  return Object.fromEntries(entries);
}

function fitBytes(value: unknown): Value | Misfit {
  const bytes = typeof value === "string" ? readBase64(value) : bytesIn(value);
  if (bytes) return base64Of(bytes);
  return new Misfit(`is ${describe(value)}, but must be bytes: base64, or a list of ints from 0 to 255`);
}

function fitImage(value: unknown): Value | Misfit {
  const file = writtenImageFile(value);
  return "problem" in file ? new Misfit(`is ${file.problem}`) : undecoded(file);
}

function fit(value: unknown, type: Type, depth: number): Value | Misfit {
  if (value === null && allowsNull(type)) return null;
  if (type.kind === "nullable") return value === undefined ? null : fit(value, type.inner, depth);
  if (depth > MAX_VALUE_DEPTH) return new Misfit(`is nested more than ${MAX_VALUE_DEPTH} deep`);
  if (type.kind === "bytes") return fitBytes(value);
  if (type.kind === "image") return fitImage(value);
  if (value instanceof Uint8Array) return fitList([...value], type, depth);
  if (Array.isArray(value)) return fitList(value, type, depth);
  if (!isMap(value)) return fitScalar(value, type.kind) ?? refuse(value, type);
  if (!["map", "record", "any"].includes(type.kind)) return refuse(value, type);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return fitMap(new Map(entries.map(([key, item]) => [String(key), item])), type, depth);
}

/**
 * An organiser's value in the one form that its type has, or else where it departs from the type. A bigint becomes its
 * digits, and a record gets every field, in order. Results have looser rules, in codec/result.ts.
 */
export function fitValue(value: unknown, type: Type): Value | Misfit {
  return fit(value, type, 0);
}

/** The same, where the reason for a misfit is not wanted. */
export function fitted(value: unknown, type: Type): Value | undefined {
  const result = fitValue(value, type);
  return result instanceof Misfit ? undefined : result;
}

/** A fast path: most large values are lists of ints, or lists of such lists, and need no copy. */
export function isIntList(items: unknown, type: Type): items is Value[] {
  if (type.kind !== "list" || !Array.isArray(items)) return false;
  const { item } = type;
  if (item.kind === "int") {
    for (let index = 0; index < items.length; index++) if (!Number.isSafeInteger(items[index])) return false;
  } else {
    for (let index = 0; index < items.length; index++) if (!isIntList(items[index], item)) return false;
  }
  return true;
}
