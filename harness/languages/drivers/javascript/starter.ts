import { between, namesOf, pairs, type Skeleton, writtenAs } from "../../starters/skeleton.ts";

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs({
      bigint: (digits) => `${digits}n`,
      list: between("[", "]"),
      map: pairs("{", ": ", "}"),
    }),
    bytes: (hex) => `Buffer.from("${hex}", "hex")`,
    define: ({ name, params, result }) =>
      `${name} = (${namesOf(params)}) => ${result.startsWith("{") ? `(${result})` : result}`,
  },
  programs: {
    input: "argv",
    print: (text) => `print(${JSON.stringify(text)})`,
    printNumber: "print(0)",
    batch: (print) => `for (a of arguments) ${print}`,
  },
};
