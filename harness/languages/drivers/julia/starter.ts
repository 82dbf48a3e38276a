import { between, namesOf, pairs, type Skeleton, writtenAs } from "../../starters/skeleton.ts";
import { juliaString, juliaType } from "./types.ts";

const fieldName = (key: string) => (/^"[a-z_]\w*"$/i.test(key) ? key.slice(1, -1) : `var${key}`);

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs({
      null: "nothing",
      bigint: (digits) => `big"${digits}"`,
      string: juliaString,
      list: (items, type) =>
        items.length === 0 && type?.kind === "list" ? `${juliaType(type.item)}[]` : between("[", "]")(items),
      tuple: (items) => `(${items.join(", ")}${items.length === 1 ? "," : ""})`,
      map: (entries, type) =>
        type.kind === "record"
          ? pairs("(; ", " = ", ")")(entries.map(([key, value]) => [fieldName(key), value]))
          : pairs("Dict(", " => ", ")")(entries),
    }),
    define: ({ name, params, result }) => `${name}(${namesOf(params)}) = ${result}`,
    note: "A list of lists of one length may be taken as a matrix.",
  },
  programs: {
    input: "argv",
    print: (text) => `println(${juliaString(text)})`,
    printNumber: "println(0)",
    batch: (print) => `for a in ARGS\n    ${print}\nend`,
  },
};
