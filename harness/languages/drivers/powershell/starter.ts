import { POWERSHELL_SYNTAX } from "../../../model/codec/powershell-arguments.ts";
import { namesOf, type Skeleton, writtenAs } from "../../starters/skeleton.ts";

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs(POWERSHELL_SYNTAX),
    define: ({ name, params, result }) => `function ${name}(${namesOf(params, "$")}) {\n    ${result}\n}`,
    call: (name, args) => [name, ...args.map((arg) => (arg.startsWith("-") ? `(${arg})` : arg))].join(" "),
    note: "A script that takes `param(…)` or `$args` is called in the same way.",
  },
  programs: {
    input: "argv",
    print: POWERSHELL_SYNTAX.string,
    printNumber: "1 + 1",
    batch: (print) => `foreach ($a in $args) { ${print} }`,
  },
};
