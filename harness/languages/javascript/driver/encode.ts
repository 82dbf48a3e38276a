import { inspect, types } from "node:util";

const MAX_DEPTH = 32;

function other(value: unknown, facts: object): string {
  return JSON.stringify({
    other: inspect(value, { depth: 1, customInspect: false }).slice(0, 200),
    ...facts,
  });
}

/** A result, as JSON. Nothing that the solution can replace, such as `toJSON`, has a say. */
export function encode(value: unknown, depth = 0): string {
  switch (typeof value) {
    case "string":
    case "boolean":
      return JSON.stringify(value);
    case "bigint":
      return String(value);
    case "number":
      return Number.isFinite(value)
        ? String(value)
        : other(value, Number.isNaN(value) ? {} : { truthy: true });
    case "undefined":
      return "null";
    case "function":
      return other(value, { callable: true });
  }
  if (value === null) return "null";
  if (types.isBoxedPrimitive(value) && depth === 0) return encode(value.valueOf(), 1);
  const isIterator =
    typeof (value as Iterator<unknown>).next === "function" && Symbol.iterator in Object(value);
  const isList =
    Array.isArray(value) || types.isTypedArray(value) || types.isArgumentsObject(value) || isIterator;
  if (!isList || depth > MAX_DEPTH) return other(value, { truthy: true });
  return `[${Array.from(value as Iterable<unknown>, (item) => encode(item, depth + 1)).join(",")}]`;
}
