import { R_SYNTAX } from "../../../model/codec/r-arguments.ts";
import { namesOf, type Skeleton, writtenAs } from "../../starters/skeleton.ts";

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs(R_SYNTAX),
    define: ({ name, params, result }) => `${name} <- function(${namesOf(params)}) {\n  ${result}\n}`,
    note: "A list of vectors of one length may be taken as a matrix.",
  },
  programs: {
    input: "argv",
    print: (text) => `writeLines(${R_SYNTAX.string(text)})`,
    printNumber: "cat(0)",
    batch: (print) => `for (a in commandArgs(TRUE)) ${print}`,
  },
};
