import { OCTAVE_SYNTAX } from "../../../model/codec/octave-arguments.ts";
import { namesOf, type Skeleton, writtenAs } from "../../starters/skeleton.ts";

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs(OCTAVE_SYNTAX),
    define: ({ name, params, result }) =>
      `function result = ${name}(${namesOf(params)})\n  result = ${result};\nend`,
    note: "A list of rows of one length, or of strings, may be taken as a matrix.",
  },
  programs: {
    input: "argv",
    print: (text) => `disp(${OCTAVE_SYNTAX.string(text)})`,
    printNumber: "disp(0)",
    batch: (print) => `for a = argv()'\n  ${print}\nend`,
  },
};
