import { typeAsLists } from "../../../model/as-lists.ts";
import { partsOf, type Type } from "../../../model/type.ts";
import { between, type Skeleton, writtenAs } from "../../starters/skeleton.ts";

const SCALARS = { int: "Long", bigint: "BigInteger", float: "Double", bool: "Boolean", string: "String" };

function boxedType(type: Type): string {
  const parts = new Set(partsOf(type).map(boxedType));
  const shared = parts.size === 1 ? ([...parts][0] as string) : "Object";
  switch (type.kind) {
    case "any":
    case "nullable":
      return shared;
    case "list":
    case "tuple":
      return `List<${shared}>`;
    case "map":
      return `Map<${SCALARS[type.key]}, ${shared}>`;
    case "record":
      return `Map<String, ${shared}>`;
    case "bytes":
    case "image":
      return boxedType(typeAsLists(type));
    default:
      return SCALARS[type.kind];
  }
}

const typeOf = (type: Type) =>
  ["int", "float", "bool"].includes(type.kind) ? boxedType(type).toLowerCase() : boxedType(type);

const program = (body: string) => `interface M {\n  static void main(String[] a) {\n    ${body}\n  }\n}`;

/** Map.of takes no more. */
const MAX_PAIRS = 10;

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs({
      int: (value) => `${value}L`,
      bigint: (digits) => `new BigInteger("${digits}")`,
      list: between("List.of(", ")"),
      map: (entries) =>
        entries.length > MAX_PAIRS
          ? between("Map.ofEntries(", ")")(entries.map(between("Map.entry(", ")")))
          : between("Map.of(", ")")(entries.flat()),
    }),
    header: (definitions) => [
      ...(/\b(List|Map)</.test(definitions) ? ["import java.util.*;"] : []),
      ...(definitions.includes("BigInteger") ? ["import java.math.*;"] : []),
    ],
    define: ({ name, params, returns, result }) =>
      `${typeOf(returns)} ${name}(${params.map((param) => `${typeOf(param.type)} ${param.name}`).join(", ")}) {\n  return ${result};\n}`,
    note: "It needs no class, and gets the types that it declares: int and arrays work too.",
  },
  programs: {
    input: "argv",
    print: (text) => `System.out.println(${JSON.stringify(text)});`,
    printNumber: "System.out.println(0);",
    oneCase: program,
    batch: (print) => program(`for (String s : a) ${print}`),
  },
};
