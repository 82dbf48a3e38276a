import { typeAsLists } from "../../../model/as-lists.ts";
import type { Type } from "../../../model/type.ts";

const SCALARS = {
  int: "Int",
  bigint: "BigInt",
  float: "Float64",
  bool: "Bool",
  string: "String",
  any: "Any",
};

export const juliaString = (text: string) => JSON.stringify(text).replaceAll("$", "\\$");

/** With `matrices`, a list of lists is a `Matrix`. With `chars`, every string is a character. */
export function juliaType(type: Type, form: { matrices?: boolean; chars?: boolean } = {}): string {
  const of = (part: Type) => juliaType(part, form);
  switch (type.kind) {
    case "nullable":
      return `Union{Nothing,${of(type.inner)}}`;
    case "list":
      return form.matrices && type.item.kind === "list"
        ? `Matrix{${of(type.item.item)}}`
        : `Vector{${of(type.item)}}`;
    case "tuple":
      return `Tuple{${type.items.map(of).join()}}`;
    case "map":
      return `Dict{${SCALARS[type.key]},${of(type.value)}}`;
    case "record": {
      const names = type.fields.map(({ name }) => `Symbol(${juliaString(name)}),`).join("");
      return `NamedTuple{(${names}),Tuple{${type.fields.map((field) => of(field.type)).join()}}}`;
    }
    case "bytes":
    case "image":
      return of(typeAsLists(type));
    default:
      return form.chars && type.kind === "string" ? "Char" : SCALARS[type.kind];
  }
}
