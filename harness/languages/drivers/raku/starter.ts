import { between, namesOf, pairs, quotedWithout, type Skeleton, writtenAs } from "../../starters/skeleton.ts";

const string = quotedWithout(/[$@%&{]/g);

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs({
      null: "Any",
      bool: (value) => (value ? "True" : "False"),
      string,
      // Without the comma, a list's only item would be flattened into it.
      list: (items) => (items.length === 1 ? `[${items[0]},]` : between("[", "]")(items)),
      map: pairs("%(", " => ", ")"),
    }),
    define: ({ name, params, result }) => `sub ${name}(${namesOf(params, "$")}) {\n    ${result}\n}`,
  },
  programs: {
    input: "argv",
    print: (text) => `say ${string(text)}`,
    printNumber: "say 0",
    batch: (print) => `for @*ARGS { ${print} }`,
  },
};
