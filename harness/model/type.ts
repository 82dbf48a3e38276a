export { MAX_TYPE_DEPTH, parseType, typeText } from "./type-text.ts";

export const SCALAR_KINDS = ["int", "bigint", "float", "bool", "string"] as const;
export type ScalarKind = (typeof SCALAR_KINDS)[number];

/** No driver meets these: see as-lists.ts. */
export type BinaryKind = "bytes" | "image";

export interface Field {
  name: string;
  type: Type;
}

export type Type =
  | { kind: ScalarKind }
  | { kind: "any" }
  | { kind: BinaryKind }
  | { kind: "nullable"; inner: Type }
  | { kind: "list"; item: Type }
  | { kind: "tuple"; items: Type[] }
  | { kind: "map"; key: "string" | "int"; value: Type }
  | { kind: "record"; fields: Field[] };

/**
 * Plain JSON. A bigint is its decimal text, and so is a map's int key. Bytes are base64, and an image is the data URL of
 * a PNG. Only the type tells these from strings.
 */
export type Value = null | number | boolean | string | Value[] | ValueMap;

/** A map or a record. Any text may be a key, `__proto__` too, so build one with `Object.fromEntries`. */
export interface ValueMap {
  [key: string]: Value;
}

export const isMap = (value: unknown): value is ValueMap =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function isScalar(type: Type): type is { kind: ScalarKind } {
  return (SCALAR_KINDS as readonly string[]).includes(type.kind);
}

export const withoutNull = (type: Type): Type => (type.kind === "nullable" ? type.inner : type);

export const allowsNull = ({ kind }: Type) => kind === "nullable" || kind === "any";

/** The type at one position of a list or a tuple. */
export function itemType(type: Type, index: number): Type | undefined {
  if (type.kind === "list") return type.item;
  return type.kind === "tuple" ? type.items[index] : type.kind === "any" ? type : undefined;
}

/** The type under one key of a map or a record. */
export function entryType(type: Type, key: string): Type | undefined {
  if (type.kind === "record") return type.fields.find(({ name }) => name === key)?.type;
  return type.kind === "map" ? type.value : type.kind === "any" ? type : undefined;
}

/** The types directly inside this one. A map's key is not among them. */
export function partsOf(type: Type): Type[] {
  switch (type.kind) {
    case "nullable":
      return [type.inner];
    case "list":
      return [type.item];
    case "tuple":
      return type.items;
    case "map":
      return [type.value];
    case "record":
      return type.fields.map((field) => field.type);
    default:
      return [];
  }
}

/** Whether the type, or any type inside it, passes the test. */
export function somePart(type: Type, test: (part: Type) => boolean): boolean {
  return test(type) || partsOf(type).some((part) => somePart(part, test));
}

const kindsIn = new WeakMap<Type, Set<Type["kind"]>>();

/** It is asked for every value of every case, so each type is walked only once. */
export function contains(type: Type, ...kinds: Type["kind"][]): boolean {
  const found = kindsIn.get(type) ?? new Set();
  if (found.size === 0) {
    somePart(type, ({ kind }) => !found.add(kind));
    kindsIn.set(type, found);
  }
  return kinds.some((kind) => found.has(kind));
}

/** The scalars of a scalar or of nested tuples, in order; nothing for any other type. */
export function flatScalars(type: Type): Type[] | undefined {
  if (somePart(type, (part) => !isScalar(part) && part.kind !== "tuple")) return undefined;
  return type.kind === "tuple" ? type.items.flatMap((item) => flatScalars(item) ?? []) : [type];
}
