import { typeAsLists } from "../../../model/as-lists.ts";
import { partsOf, type Type, type Value } from "../../../model/type.ts";
import { between, type Skeleton } from "../../starters/skeleton.ts";

const SCALARS = { int: "Integer", bigint: "Integer", float: "Double", bool: "Bool", string: "String" };

const list = between("[", "]");
/** There is no tuple of one. */
const group = (items: string[]) => (items.length === 1 ? list(items) : `(${items.join(", ")})`);
const bracketed = (text: string) => (/^(-|Just |Maybe )/.test(text) ? `(${text})` : text);

function typeOf(type: Type): string {
  switch (type.kind) {
    case "nullable":
      return `Maybe ${typeOf(type.inner)}`;
    case "list":
      return `[${typeOf(type.item)}]`;
    case "map":
      return `[(${SCALARS[type.key]}, ${typeOf(type.value)})]`;
    case "tuple":
    case "record":
    case "any":
      return group(partsOf(type).map(typeOf));
    case "bytes":
    case "image":
      return typeOf(typeAsLists(type));
    default:
      return SCALARS[type.kind];
  }
}

/** The shared writer of literals has no place for `Just`. */
function literal(value: Value, type: Type): string {
  const member = (key: string | number) => (value as Record<string, Value>)[key] as Value;
  switch (type.kind) {
    case "nullable":
      return value === null ? "Nothing" : `Just ${bracketed(literal(value, type.inner))}`;
    case "list":
      return list((value as Value[]).map((item) => literal(item, type.item)));
    case "tuple":
      return group(type.items.map((item, index) => literal(member(index), item)));
    case "record":
      return group(type.fields.map((field) => literal(member(field.name), field.type)));
    case "map":
      return list(
        Object.keys(value as object).map((key) =>
          group([literal(key, { kind: type.key }), literal(member(key), type.value)]),
        ),
      );
    case "bool":
      return value ? "True" : "False";
    default:
      return type.kind === "string" ? JSON.stringify(value) : String(value);
  }
}

export const skeleton: Skeleton = {
  functions: {
    literal,
    define: ({ name, params, returns, result }) =>
      [
        `${name} :: ${[...params.map(({ type }) => type), returns].map(typeOf).join(" -> ")}`,
        `${[name, ...params.map((param) => param.name)].join(" ")} = ${result}`,
      ].join("\n"),
    call: (name, args) =>
      [name, ...args.map((arg) => (/^\w+ /.test(arg) ? `(${arg})` : bracketed(arg)))].join(" "),
    note: "The type signature may be left out.",
  },
  programs: {
    input: "argv",
    print: (text) => `putStrLn ${JSON.stringify(text)}`,
    printNumber: "print 0",
    oneCase: (print, params) =>
      params.length
        ? `import System.Environment\nmain = do\n  args <- getArgs\n  ${print}`
        : `main = ${print}`,
    batch: (print) => `import System.Environment\nmain = getArgs >>= mapM_ (\\a -> ${print})`,
  },
};
