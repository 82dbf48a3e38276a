import {
  between,
  namesOf,
  pairs,
  quotedWithout,
  type Skeleton,
  type Stub,
  writtenAs,
} from "../../starters/skeleton.ts";

const string = quotedWithout(/[$@]/g);

function define({ name, params, returns, result }: Stub): string {
  // A sub that gives the answer is called in list context first, where that is a list.
  const isFlat = result.startsWith("[") && returns.kind !== "nullable";
  const taking = params.length > 0 ? `  my (${namesOf(params, "$")}) = @_;\n` : "";
  return `sub ${name} {\n${taking}  return ${isFlat ? `(${result.slice(1, -1)})` : result};\n}`;
}

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs({
      null: "undef",
      bigint: (digits) => `Math::BigInt->new("${digits}")`,
      bool: (value) => String(Number(value)),
      string,
      list: between("[", "]"),
      map: pairs("{", " => ", "}"),
    }),
    header: (definitions) => (definitions.includes("Math::") ? ["use Math::BigInt;"] : []),
    define,
    note: "Lists and maps come as references, and text as UTF-8 bytes.",
  },
  programs: {
    input: "argv",
    print: (text) => `print ${string(`${text}\n`)};`,
    printNumber: "print 0;",
    batch: (print) => `for (@ARGV) { ${print} }`,
  },
};
