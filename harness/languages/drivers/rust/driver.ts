import { contains, somePart, type Type } from "../../../model/type.ts";
import { shellLine } from "../../../text/shell.ts";
import {
  blanked,
  CHARACTER,
  COMMENT,
  type Found,
  headOf,
  type Item,
  type ItemSyntax,
  itemsOf,
  likeliest,
  linesBefore,
  parametersIn,
  rewritten,
  STRING,
  withoutSemicolon,
} from "../../compiled/items.ts";
import { type Callable, callSource, type Shape, wayPlan, widening } from "../../compiled/ways.ts";
import type { Driver, FunctionPlan, PlanInput, Prebuild, ProgramPlan } from "../../language.ts";
import { treesOf } from "../../plans.ts";
import { processPerCase } from "../../process-per-case.ts";
import { stackKiB } from "../../stack.ts";
import crash from "./crash.rs?raw";
import results from "./results.rs?raw";
import runtime from "./runtime.rs?raw";
import { FLAVOURS, type Flavour } from "./types.ts";
import values from "./values.rs?raw";

const KEYWORD = "(pub|fn|use|let|struct|enum|impl|trait|type|const|static|mod|extern|macro_rules)\\b";
const SYNTAX: ItemSyntax = {
  opaque: new RegExp([COMMENT, String.raw`\bb?r(#{0,9})"[^]*?(?:"\1|$)`, STRING, CHARACTER].join("|"), "gu"),
  afterBrace: new RegExp(`^(${KEYWORD}|[|#]|move\\b)`),
  afterNewline: new RegExp(`^${KEYWORD}`),
};
const DECLARED =
  /^(?:#\[[^\]]*\]\s*)*(?:(?:pub|const|unsafe)\s+)*fn\s+([\p{L}\p{N}_]+)\s*(<[^(]*(?:\([^()]*\)[^(]*)*?>\s*)?\(/u;
const CLOSURE = /^(let\s+(?:mut\s+)?([\p{L}\p{N}_]+)\s*=\s*)?(?:move\s*)?\|/u;
const PATH = /^[\w<][\w<>:&[\]]*::\w+;?$/;
/** Methods whose type is decided by what their caller wants. */
const NEEDS_RESULT_TYPE = /\b(sum|product|collect|parse|into|default|unzip|partition)\b|\bas\s+_/;
const MAX_TUPLE_ITEMS = 12;
/** The flavours that are tried before the rest. Each way that compiles costs time. */
const USUAL_FLAVOURS = 2;

interface RustFunction extends Found {
  /** Nothing for a path, such as `i64::pow`. */
  params?: string[];
  /** The names that it is generic over. */
  generics?: string[];
  /** A closure's or a path's text. */
  expression?: string;
}

function functionIn(item: Item): RustFunction[] {
  const { code, text } = item;
  const head = headOf(code);
  const declared = DECLARED.exec(head);
  if (declared) {
    const generics = declared[2]?.match(/(?<=[<,]\s*(const\s+)?)\w+/g) ?? [];
    return [
      { name: declared[1] as string, item, generics, params: parametersIn(code.slice(declared[0].length)) },
    ];
  }
  const closure = CLOSURE.exec(head);
  if (!closure) return PATH.test(head) ? [{ name: "", item, expression: withoutSemicolon(text) }] : [];
  const expression = withoutSemicolon(text.slice(closure[1]?.length));
  return [
    { name: closure[2] ?? "", item, expression, params: parametersIn(code.slice(closure[0].length), "|") },
  ];
}

/** What can only be written inside a function. */
const isLocal = (item: Item) => /^let\b/.test(item.code) || functionIn(item)[0]?.expression !== undefined;

const letsBefore = (items: Item[], end: number) =>
  items
    .flatMap(({ start, code, text }) =>
      start < end && /^let\b/.test(code) ? `${withoutSemicolon(text)};` : [],
    )
    .join("");

/** The parameters that take the arguments in turn, or nothing if the shape does not suit the function. */
function paramsFor({ params, item }: RustFunction, shape: Shape): string[] | undefined {
  const count = shape.params.length;
  if (!params) return shape.style === "plain" && !shape.hasOut ? Array(count).fill("") : undefined;
  if (shape.hasOut)
    return params.length === count + 1 && /&\s*mut\b/.test(params[count] ?? "") ? params : undefined;
  const head = headOf(item.code);
  const inner = Array.from(head.matchAll(/\bmove\s*\|([^|]*)\|/g), (match) => match[1] as string);
  if (shape.style !== "curried")
    return params.length === count || (count === 0 && params.length === 1) ? params : undefined;
  return params.length === 1 && inner.length >= count - 1
    ? [...params, ...(/Fn\w*\(/.test(head) ? [] : inner)]
    : undefined;
}

function writeCall(
  found: RustFunction,
  prelude: string,
  shape: Shape,
  flavour: Flavour,
  namesResult: boolean,
) {
  const params = paramsFor(found, shape);
  if (!params) return undefined;
  const isOpen = (param: string) => {
    const words = /(?<!:):(?!:)(.*)/s.exec(param)?.[1]?.match(/\w+/g);
    return !words || words.some((word) => word === "_" || word === "impl" || found.generics?.includes(word));
  };
  const typeAt = (index: number) => {
    const [param, type = shape.returns] = [params[index], shape.params[index]];
    if (param === undefined || !isOpen(param)) return "_";
    if (index < shape.params.length) return flavour.parameter(type);
    return shape.hasOut ? `&'static mut ${flavour.result(type)}` : "()";
  };
  const isCurried = shape.style === "curried";
  const places = isCurried ? [0] : [...params.keys()];
  const letters = places.map((index) => `A${index}`);
  const result = namesResult && !isCurried && !shape.hasOut ? flavour.result(shape.returns) : "_";
  // A closure learns the types of its parameters only from a function that it is passed to directly.
  const typed = `fn golf_typed<${[...letters, "R"].join()}, F: FnOnce(${letters.join()}) -> R>(f: F) -> F { f }`;
  const callee = `golf_typed::<${[...places.map(typeAt), result, "_"].join()}>(${found.expression ?? found.name})`;
  const spare =
    places.length > shape.params.length ? [shape.hasOut ? "golf_call.out()" : "Default::default()"] : [];
  const call = callSource(
    shape,
    () => callee,
    (index) => `golf_call.take::<${typeAt(index)}>(${index})`,
    (inner, args) => `${inner}(${[...args, ...spare].join()})`,
  );
  return `${typed} ${prelude} golf_give!(golf_call, ${call})`;
}

function callablesOf(
  given: PlanInput,
  items: Item[],
  found: RustFunction & { isHelper: boolean },
  flavours: Flavour[],
): Callable[] {
  const { item, expression } = found;
  const prelude = expression ? letsBefore(items, item.start) + linesBefore(given.text, item) : "";
  const resultForms = expression && NEEDS_RESULT_TYPE.test(item.code) ? [false, true] : [false];
  return flavours.flatMap((flavour) =>
    resultForms.map((namesResult) => ({
      ...found,
      write: (shape: Shape) => writeCall(found, prelude, shape, flavour, namesResult),
    })),
  );
}

function nestedCalls(items: Item[]): Callable {
  const prelude = letsBefore(items, Infinity);
  return {
    name: "",
    write: (shape) =>
      shape.style === "plain"
        ? `${prelude} golf_give!(golf_call, ${callSource(shape, String, (index) => `golf_call.take(${index})`)})`
        : undefined,
  };
}

/** rustc links with `cc`. On a machine without one, conda-forge's package brings its own. */
const LINKER = '$(command -v cc >/dev/null || echo "-Clinker=$(uname -m)-conda-linux-gnu-cc")';

function rustc({ tool, flags }: PlanInput, file: string): string {
  const edition = flags.some((flag) => flag.startsWith("--edition")) ? "" : "--edition=2021";
  return `${tool} ${edition} ${LINKER} --cap-lints allow --error-format short -C strip=symbols -C codegen-units=1 ${shellLine(flags)} -o built ${file}`;
}

const crashObject = ({ tool }: PlanInput): Prebuild => ({
  files: { "crash.rs": crash },
  compile: `${tool} -O --crate-type lib --emit obj -o crash.o "$box/crash.rs" >&2 && cat crash.o`,
});

/** Links in `crashObject`. That needs the whole standard library, so it is left out where flags such as `-C lto` cut that down. */
function build(given: PlanInput, file: string): string {
  const alone = rustc(given, file);
  return `{ ${alone} -C link-arg="$box/prebuilt" 2>rustc-errors ||
if grep -q '^error: linking with' rustc-errors; then ${alone}; else cat rustc-errors >&2; false; fi; }`;
}

function asProgram(given: PlanInput): ProgramPlan {
  return processPerCase({
    files: { "solution.rs": given.source },
    prebuild: crashObject(given),
    compile: `${build(given, '"$box/solution.rs"')} >&2 && cat built`,
    command: '"$box/built" "$@"',
  });
}

function asFunction(given: PlanInput, items: Item[], callables: Callable[]): FunctionPlan {
  const solution = rewritten(given.text, items, (item) => (isLocal(item) ? blanked(item.text) : item.text));
  const plan = wayPlan(given, callables, {
    extension: "rs",
    wrap: (code) => `{ ${code} }`,
    files: (wayFiles) => ({
      "solution.rs": `${solution}
#[macro_use] #[path = "runtime.rs"] mod golf;
${wayFiles.map((file, way) => `fn golf_way${way}(golf_call: &golf::Call) { use golf::results::forms::*; include!("${file}") }`).join("\n")}
fn main() { golf::serve(&[${wayFiles.map((_, way) => `golf_way${way}`).join()}], ${stackKiB(given.memoryMiB)}) }`,
      "runtime.rs": runtime,
      "values.rs": values,
      "results.rs": results,
    }),
    build: build(given, "solution.rs"),
    quotesSource: true,
    leftOut: "()",
    run: '"$box/built"',
  });
  return { ...plan, prebuild: crashObject(given) };
}

const isTooWide = (type: Type) =>
  (type.kind === "tuple" && type.items.length > MAX_TUPLE_ITEMS) ||
  (type.kind === "record" && type.fields.length > MAX_TUPLE_ITEMS);

export const driver: Driver = {
  plans(given) {
    const items = itemsOf(given.text, SYNTAX);
    if (treesOf(given).length > 0) return [asFunction(given, items, [nestedCalls(items)])];
    const found = items.flatMap(functionIn);
    if (found.length === 0 || found.some(({ name }) => name === "main")) return [asProgram(given)];
    const chosen = likeliest(found, items, given.entry);
    const planFor = (flavours: Flavour[]) =>
      asFunction(
        given,
        items,
        chosen.flatMap((each) => callablesOf(given, items, each, flavours)),
      );
    return [widening(planFor(FLAVOURS.slice(0, USUAL_FLAVOURS)), planFor(FLAVOURS))];
  },
  holds: (type) => !contains(type, "any") && !somePart(type, isTooWide),
  truthy: (value) => (typeof value === "number" ? value !== 0 : value === true),
  lacks: ["bigint", "record"],
};
