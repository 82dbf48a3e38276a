import { between, namesOf, pairs, quotedWithout, type Skeleton, writtenAs } from "../../starters/skeleton.ts";

const string = quotedWithout(/\$/g);

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs({ bigint: string, string, list: between("[", "]"), map: pairs("[", " => ", "]") }),
    define: ({ name, params, result }) =>
      `function ${name}(${namesOf(params, "$")}) {\n  return ${result};\n}`,
    note: "Text comes as UTF-8 bytes. The opening tag may be left out.",
  },
  programs: {
    input: "argv",
    print: (text) => `echo ${string(`${text}\n`)};`,
    printNumber: "echo 0;",
    // Without a tag, a source may be taken as text that prints itself.
    oneCase: (print) => `<?php\n${print}`,
    batch: (print) => `<?php\nforeach (array_slice($argv, 1) as $a) ${print}`,
  },
};
