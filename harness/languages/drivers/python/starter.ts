import { between, namesOf, pairs, type Skeleton, writtenAs } from "../../starters/skeleton.ts";

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs({
      null: "None",
      bool: (value) => (value ? "True" : "False"),
      list: between("[", "]"),
      tuple: (items) => `(${items.join(", ")}${items.length === 1 ? "," : ""})`,
      map: pairs("{", ": ", "}"),
    }),
    bytes: (hex) => `bytes.fromhex("${hex}")`,
    define: ({ name, params, result }) => `def ${name}(${namesOf(params)}):\n    return ${result}`,
  },
  programs: {
    input: "argv",
    print: (text) => `print(${JSON.stringify(text)})`,
    printNumber: "print(0)",
    batch: (print) => `import sys\nfor a in sys.argv[1:]:\n    ${print}`,
  },
};
