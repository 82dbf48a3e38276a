// Changing every scalar of one kind, wherever it is in a type or a value.
import {
  type BinaryKind,
  contains,
  entryType,
  isMap,
  itemType,
  type ScalarKind,
  type Type,
  type Value,
  withoutNull,
} from "./type.ts";

export function replaceScalarType(type: Type, kind: ScalarKind | BinaryKind, replacement: Type): Type {
  const replace = (part: Type) => replaceScalarType(part, kind, replacement);
  switch (type.kind) {
    case "nullable":
      return { ...type, inner: replace(type.inner) };
    case "list":
      return { ...type, item: replace(type.item) };
    case "tuple":
      return { ...type, items: type.items.map(replace) };
    case "map":
      return { ...type, value: replace(type.value) };
    case "record":
      return { ...type, fields: type.fields.map((field) => ({ ...field, type: replace(field.type) })) };
    default:
      return type.kind === kind ? replacement : type;
  }
}

/** Keys, and whatever is under `any`, stay as they are. */
export function replaceScalars(
  value: Value,
  type: Type,
  kind: ScalarKind | BinaryKind,
  change: (scalar: Value) => unknown,
): unknown {
  const replace = (part: Value, declared: Type | undefined): unknown => {
    const own = declared && withoutNull(declared);
    if (part === null || !own) return part;
    if (own.kind === kind) return change(part);
    if (Array.isArray(part)) return part.map((item, index) => replace(item, itemType(own, index)));
    if (!isMap(part)) return part;
    return Object.fromEntries(
      Object.entries(part).map(([key, item]) => [key, replace(item, entryType(own, key))]),
    );
  };
  return contains(type, kind) ? replace(value, type) : value;
}
