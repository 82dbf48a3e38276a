import { bytesOf } from "../bytes.ts";
import { entryType, itemType, type Type, type Value, withoutNull } from "../type.ts";

/** How a language writes values; what is left out is written as in JSON. The result must fit on one line. */
export interface LiteralSyntax {
  null?: string;
  int?(value: number): string;
  bigint?(digits: string): string;
  float?(value: number): string;
  /** `type` is `bool` or `any`. */
  bool?(value: boolean, type: Type): string;
  string?(value: string): string;
  bytes?(value: Uint8Array): string;
  /** `type` is a list, a tuple or `any`, and is missing for what is not a value of the challenge. */
  list?(items: string[], type?: Type): string;
  tuple?(items: string[], type?: Type): string;
  /** Keys are already written, as ints or as strings. `type` is a map, a record or `any`. */
  map?(entries: [key: string, value: string][], type: Type): string;
}

/** Always with a point or an exponent, so that languages with two number types pick the right one. */
function floatText(value: number): string {
  return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
}

function literal(value: Value, declared: Type, syntax: LiteralSyntax): string {
  const type = withoutNull(declared);
  switch (typeof value) {
    case "string":
      if (type.kind === "bytes" && syntax.bytes) return syntax.bytes(bytesOf(value));
      return (type.kind === "bigint" ? (syntax.bigint ?? String) : (syntax.string ?? JSON.stringify))(value);
    case "boolean":
      return syntax.bool?.(value, type) ?? String(value);
    case "number": {
      const isInt = type.kind !== "float" && Number.isSafeInteger(value);
      return (isInt ? (syntax.int ?? String) : (syntax.float ?? floatText))(value);
    }
  }
  if (value === null) return syntax.null ?? "null";
  if (Array.isArray(value)) {
    const items = value.map((item, index) => literal(item, itemType(type, index) as Type, syntax));
    const write = (type.kind === "tuple" && syntax.tuple) || syntax.list;
    return write ? write(items, type) : `[${items.join(",")}]`;
  }
  // JSON has only strings for keys.
  const hasIntKeys = syntax.map && type.kind === "map" && type.key === "int";
  // An object lists keys that look like numbers first, whatever order the record gives them.
  const keys = type.kind === "record" ? type.fields.map(({ name }) => name) : Object.keys(value);
  const entries = keys.map((key): [string, string] => [
    hasIntKeys ? literal(Number(key), { kind: "int" }, syntax) : literal(key, { kind: "string" }, syntax),
    literal(value[key] as Value, entryType(type, key) as Type, syntax),
  ]);
  return syntax.map?.(entries, type) ?? `{${entries.map((entry) => entry.join(":")).join(",")}}`;
}

export function literals(values: readonly Value[], types: readonly Type[], syntax: LiteralSyntax): string[] {
  return values.map((value, index) => literal(value, types[index] as Type, syntax));
}
