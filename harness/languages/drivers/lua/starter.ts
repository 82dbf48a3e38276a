import { between, namesOf, type Skeleton, writtenAs } from "../../starters/skeleton.ts";

const table = between("{", "}");

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs({
      null: "nil",
      bigint: (digits) => `"${digits}"`,
      list: table,
      map: (entries) => table(entries.map(([key, value]) => `[${key}] = ${value}`)),
    }),
    define: ({ name, params, result }) => `function ${name}(${namesOf(params)})\n  return ${result}\nend`,
    note: "Lists count from 1, and text comes as UTF-8 bytes.",
  },
  programs: {
    input: "argv",
    print: (text) => `print(${JSON.stringify(text)})`,
    printNumber: "print(0)",
    batch: (print) => `for _, a in ipairs(arg) do ${print} end`,
  },
};
