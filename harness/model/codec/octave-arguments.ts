import { latin1Of, utf8 } from "../../text/utf8.ts";
import type { Type } from "../type.ts";
import { type Notation, notationOf } from "./arguments.ts";
import type { LiteralSyntax } from "./literal.ts";
import { mayBeMatrix, vectorFamily } from "./vectors.ts";

const inOctal = (char: string) => `\\${char.charCodeAt(0).toString(8).padStart(3, "0")}`;

const string = (value: string) =>
  `"${value.replace(/[^ !#-[\]-~]+/g, (run) => latin1Of(utf8(run)).replace(/./gs, inOctal))}"`;

/** In braces, Octave would drop an empty cell array, so the items are gathered as arguments. */
const cells = (items: string[]) =>
  items.includes("{}") ? `(@(varargin) varargin)(${items.join(", ")})` : `{${items.join(", ")}}`;

function list(items: string[], type?: Type): string {
  const family = vectorFamily(type);
  if (!family || family === "text") return cells(items);
  return items.length > 0 ? `[${items.join(", ")}]` : "zeros(1, 0)";
}

/** As golfers write values. */
export const OCTAVE_SYNTAX = {
  null: "NA",
  bigint: string,
  string,
  list,
  map(entries, type) {
    if (type.kind === "record")
      return `struct(${entries.map(([key, value]) => `${key}, ${cells([value])}`).join(", ")})`;
    const keyType = type.kind === "map" && type.key === "int" ? "double" : "char";
    if (entries.length === 0) return `containers.Map("KeyType", "${keyType}", "ValueType", "any")`;
    // A map refuses a key that has no rows.
    const keys = entries.map(([key]) => (key === '""' ? "char(zeros(1, 0))" : key));
    const values = entries.map(([, value]) => value);
    return `containers.Map(${cells(keys)}, ${cells(values)}, "UniformValues", false)`;
  },
} satisfies LiteralSyntax;

/** With `asMatrices`, the driver's `stacked` makes a matrix of a list of vectors or of strings. */
export const octaveNotation = (asMatrices: boolean): Notation =>
  notationOf({
    ...OCTAVE_SYNTAX,
    list(items, type) {
      const isGrid =
        type?.kind === "list" &&
        (type.item.kind === "string" || (mayBeMatrix(type) && vectorFamily(type.item) !== "text"));
      return asMatrices && isGrid ? `stacked(${list(items, type)})` : list(items, type);
    },
  });
