import { typeAsLists } from "../../../model/as-lists.ts";
import type { Signature } from "../../../model/signature.ts";
import { flatScalars, partsOf, type Type } from "../../../model/type.ts";
import type { Outline } from "./outline.ts";

/** One choice of Java types for the challenge's. */
interface Flavour {
  int: string;
  string: string;
  lists: "arrays" | "List" | "Stream";
  /** By default `BigInteger`. */
  bigint?: string;
}

const FLAVOURS: Flavour[] = [
  ...(["arrays", "List"] as const).flatMap((lists) =>
    ["int", "long", "Integer", "Long"].flatMap((int) =>
      ["String", "char[]"].map((string) => ({ int, string, lists })),
    ),
  ),
  { int: "java.math.BigInteger", string: "String", lists: "arrays" },
  { int: "int", string: "String", lists: "arrays", bigint: "String" },
  { int: "int", string: "StringBuffer", lists: "arrays" },
  { int: "int", string: "String", lists: "Stream" },
  { int: "Integer", string: "String", lists: "Stream" },
];
const BOXED: Record<string, string> = { int: "Integer", long: "Long", double: "Double", boolean: "Boolean" };

/** The one type that a tuple's items or a record's fields can share, if there is one. */
function sharedType(items: Type[], flavour: Flavour): string {
  const isNumbers = items.every((item) => item.kind === "int" || item.kind === "float");
  const types = new Set(items.map((item) => javaType(item, flavour)));
  return types.size === 1 ? ([...types][0] as string) : isNumbers ? "double" : "Object";
}

const boxed = (type: string) => BOXED[type] ?? type;

function javaType(type: Type, flavour: Flavour): string {
  const mapOf = (key: string, value: string) => `java.util.Map<${boxed(key)},${boxed(value)}>`;
  switch (type.kind) {
    case "int":
    case "string":
      return flavour[type.kind];
    case "bigint":
      return flavour.bigint ?? "java.math.BigInteger";
    case "float":
      return flavour.lists === "arrays" && flavour.int === "Integer" ? "Double" : "double";
    case "bool":
      return "boolean";
    case "any":
      // It is usually a ragged list, which a lambda could not loop over as an Object.
      return flavour.lists === "List" && flavour.int === "Integer" ? "java.util.List<Object>" : "Object";
    case "nullable":
      return boxed(javaType(type.inner, flavour));
    case "map":
      return mapOf(type.key === "int" ? flavour.int : "String", javaType(type.value, flavour));
    case "record":
      return mapOf("String", sharedType(partsOf(type), flavour));
    case "bytes":
    case "image":
      return javaType(typeAsLists(type), flavour);
    default:
      return sequenceType(type, flavour);
  }
}

function sequenceType(type: Type & { kind: "list" | "tuple" }, flavour: Flavour): string {
  const item = type.kind === "list" ? javaType(type.item, flavour) : sharedType(type.items, flavour);
  const isArray = flavour.lists === "arrays" || (type.kind === "tuple" && flatScalars(type));
  if (isArray) return `${item}[]`;
  if (flavour.lists === "List") return `java.util.List<${boxed(item)}>`;
  return `java.util.stream.${item === "int" ? "IntStream" : `Stream<${boxed(item)}>`}`;
}

/** The parameter types that a lambda spells out, if it does. */
function declaredTypes(lambda: string): string[] | undefined {
  const params = /^\(([^()]*)\)\s*->/.exec(lambda.slice(0, 500))?.[1]?.split(/,(?![^<]*>)/);
  const types = params?.map((param) =>
    /^(.*[\s>\].])[\w$]+((?:\[\])*)$/.exec(param.trim())?.slice(1).join(""),
  );
  return types?.every((type) => type && type.trim() !== "var") ? (types as string[]) : undefined;
}

/** Interfaces `Golf0`, `Golf1`…, each taking one group of parameters and giving the next. */
function interfaces(groups: string[][], result: string): string {
  return groups
    .map((types, index) => {
      const params = types.map((type, place) => `${type} p${place}`).join();
      const gives = index + 1 < groups.length ? `Golf${index + 1}` : result;
      return `interface Golf${index} { ${gives} call(${params}) throws Throwable; }`;
    })
    .join(" ");
}

function groupings(lambda: string, params: Type[]): string[][][] {
  const declared = declaredTypes(lambda);
  const isCurried = /^[^-]*->\s*(\(?[\w$]+\)?|\([^()]*\))\s*->/.test(lambda.slice(0, 500));
  if (declared && !isCurried) return [[declared]];
  return FLAVOURS.flatMap((flavour) => {
    const types = params.map((type) => javaType(type, flavour));
    // With no input, `v->` is a byte shorter than `()->`.
    if (types.length === 0) return [[[]], [["Object"]]];
    if (types.length === 1) return [[types]];
    const curried = types.map((type, index) => (index === 0 && declared) || [type]);
    const packed = [[javaType({ kind: "tuple", items: params }, flavour)]];
    if (isCurried) return [curried];
    return /^[\w$]+\s*->/.test(lambda) ? [packed, curried] : [[types]];
  });
}

/** A class for each type that the lambda might have, likeliest first. The compiler keeps those that fit. */
export function variantFiles({ imports, members, nameless }: Outline, signatures: Signature[]) {
  const typed = (lambda: string) =>
    signatures
      .flatMap(({ params }) => groupings(lambda, params))
      .flatMap((groups) => ["Object", "void"].map((result) => interfaces(groups, result)));
  const headers = nameless && !signatures[0]?.tree ? [...new Set(typed(nameless))] : [undefined];
  return Object.fromEntries(
    headers.map((header, index) => {
      const name = `Golf$${String(index).padStart(3, "0")}`;
      const field = header ? `${header}\nGolf0 golf$nameless =\n${nameless}\n;` : "";
      return [`solution/${name}.java`, `${imports.join("")} class ${name} {\n${members}\n${field}}\n`];
    }),
  );
}
