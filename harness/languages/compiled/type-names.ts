import { typeAsLists } from "../../model/as-lists.ts";
import { entryType, type Field, itemType, partsOf, type Type, type Value } from "../../model/type.ts";

/** One choice of a language's types for the challenge's. */
export interface TypeNames {
  int: string;
  bigint: string;
  float: string;
  bool: string;
  string: string;
  /** Left out by a language that does not hold it. */
  any?: string;
  list(item: string): string;
  tuple(items: string[]): string;
  map(key: string, value: string): string;
  nullable(inner: string): string;
  /** By default a tuple. */
  record?(types: string[], fields: Field[]): string;
}

export function typeName(type: Type, names: TypeNames): string {
  const parts = partsOf(type).map((part) => typeName(part, names));
  const [first = ""] = parts;
  switch (type.kind) {
    case "list":
    case "nullable":
      return names[type.kind](first);
    case "map":
      return names.map(names[type.key], first);
    case "tuple":
      return names.tuple(parts);
    case "record":
      return names.record?.(parts, type.fields) ?? names.tuple(parts);
    case "bytes":
    case "image":
      return typeName(typeAsLists(type), names);
    default:
      return names[type.kind] ?? "";
  }
}

/** The one type that all of a tuple's items have, if they do. */
export const sharedName = (items: string[]) => (new Set(items).size === 1 ? items[0] : undefined);

/** The first scalar in a type, which is what a generic function over lists is likely to be about. */
export const leafOf = (type: Type): Type => partsOf(type).map(leafOf)[0] ?? type;

/** How a starter writes values, where a literal may need to name its type. Scalars are by default as in JSON. */
export interface TypedLiterals {
  null: string;
  /** Wraps a value of `T?` that is not null. */
  some?(value: string): string;
  bigint(digits: string): string;
  string?(text: string): string;
  list(items: string[], type: Type): string;
  /** It serves for a record too. */
  tuple(items: string[], type: Type): string;
  map(entries: [key: string, value: string][], type: Type): string;
}

export function typedLiteral(value: Value, type: Type, syntax: TypedLiterals): string {
  const write = (part: Value, partType: Type | undefined) => typedLiteral(part, partType as Type, syntax);
  if (value === null) return syntax.null;
  if (type.kind === "nullable") return (syntax.some ?? String)(write(value, type.inner));
  if (typeof value === "string")
    return type.kind === "bigint" ? syntax.bigint(value) : (syntax.string ?? JSON.stringify)(value);
  if (typeof value !== "object")
    return type.kind === "float" && Number.isSafeInteger(value) ? `${value}.0` : String(value);
  if (Array.isArray(value)) {
    const items = value.map((item, index) => write(item, itemType(type, index)));
    return type.kind === "tuple" ? syntax.tuple(items, type) : syntax.list(items, type);
  }
  if (type.kind === "record")
    return syntax.tuple(
      type.fields.map((field) => write(value[field.name] as Value, field.type)),
      type,
    );
  const keyOf = (key: string) =>
    type.kind === "map" && type.key === "int" ? key : write(key, { kind: "string" });
  return syntax.map(
    Object.entries(value).map(([key, part]) => [keyOf(key), write(part, entryType(type, key))]),
    type,
  );
}
