import { shellLine } from "../../../text/shell.ts";
import {
  CHARACTER,
  COMMENT,
  type Found,
  headOf,
  type Item,
  type ItemSyntax,
  itemsOf,
  likeliest,
  parametersIn,
  rewritten,
  STRING,
} from "../../compiled/items.ts";
import { leafOf, typeName } from "../../compiled/type-names.ts";
import { type Callable, callSource, type Shape, wayPlan } from "../../compiled/ways.ts";
import type { Driver, FunctionPlan, PlanInput, Prebuild, ProgramPlan } from "../../language.ts";
import { treesOf } from "../../plans.ts";
import { processPerCase } from "../../process-per-case.ts";
import results from "./results.go?raw";
import runtime from "./runtime.go?raw";
import { GO_TYPES } from "./types.ts";
import values from "./values.go?raw";

const SYNTAX: ItemSyntax = {
  opaque: new RegExp([COMMENT, STRING, CHARACTER, "`[^`]*`?"].join("|"), "gu"),
  afterNewline: /^((func|import|var|type|const)\b|[\p{L}\p{N}_]+\s*:?=)/u,
};
const NAMELESS = "golf_nameless";
const DECLARED = /^func\s+([\p{L}\p{N}_]+)\s*[[(]/u;
const ASSIGNED = /^(var\s+)?([\p{L}\p{N}_]+)\s*(:?=)\s*func\b/u;
const LITERAL = /^func\s*\((?![^()]*\)\s*(?!func\b)\w+\s*\()/;

// `go build` would compile the standard library for each solution, which takes many seconds, so its tools are run directly.
// Without a home folder, go keeps no telemetry.
function setUp({ tool }: PlanInput): string {
  return `set -- $(env -u HOME GOTOOLCHAIN=local GOCACHE=off ${tool} env GOROOT GOTOOLDIR GOOS GOARCH)
export GOROOT="$1" GOGC=400; tools=$2
[ -e "$1/pkg/$3_$4/runtime.a" ] || { echo "this Go has no compiled standard library, which GODEBUG=installgoroot=all go install std makes" >&2; exit 1; }`;
}

const build = (given: PlanInput, sources: string) =>
  `"$tools/compile" -p main -complete -e -dwarf=false -I . -o main.a ${shellLine(given.flags)} ${sources} && "$tools/link" -s -w -L . -o built main.a`;

const runtimePackage = (given: PlanInput): Prebuild => ({
  files: { "runtime.go": runtime, "values.go": values, "results.go": results },
  compile: `${setUp(given)}\n"$tools/compile" -p golf -N -l -dwarf=false -o golf.a "$box"/*.go >&2 && cat golf.a`,
});

function asProgram(given: PlanInput): ProgramPlan {
  return processPerCase({
    files: { "solution.go": given.source },
    compile: `${setUp(given)}\n{ ${build(given, '"$box/solution.go"')}; } >&2 && cat built`,
    command: '"$box/built" "$@"',
  });
}

function functionIn(item: Item): Found[] {
  const head = headOf(item.code);
  const name = DECLARED.exec(head)?.[1] ?? ASSIGNED.exec(head)?.[2] ?? (LITERAL.test(head) ? "" : undefined);
  return name === undefined || name === "init" || name === "_" ? [] : [{ name, item }];
}

/** Makes a declaration of what could only be written inside a function. */
function asDeclaration({ text, code }: Item): string {
  const head = headOf(code);
  if (LITERAL.test(head)) return `var ${NAMELESS}=${text}`;
  const [, keyword, , operator] = ASSIGNED.exec(head) ?? [];
  if (keyword || !operator) return text;
  return operator === "=" ? `func init(){${text}};` : `var ${text.replace(":=", "=")}`;
}

const call = (shape: Shape, entry: (name?: string) => string) =>
  shape.hasOut
    ? undefined
    : callSource(
        shape,
        entry,
        (index) => `golf_call.Argument(${index})`,
        (callee, args) => `golf_call.Apply(${[callee, ...args].join()})`,
      );

/** A generic function is tried on the first parameter's type, and on the scalars inside it. */
function callablesOf(found: Found & { isHelper: boolean }): Callable[] {
  const { name, item } = found;
  const generic = /^func[^([]*\[/.exec(headOf(item.code));
  if (!generic) return [{ ...found, write: (shape) => call(shape, () => name || NAMELESS) }];
  const count = parametersIn(item.code.slice(generic[0].length), "]").length;
  return [true, false].map((isLeaf) => ({
    ...found,
    write(shape) {
      const [first = shape.returns] = shape.params;
      const type = typeName(isLeaf ? leafOf(first) : first, GO_TYPES).replaceAll("*big.Int", "golf.Big");
      return call(shape, () => `${name}[${Array(count).fill(type).join()}]`);
    },
  }));
}

function asFunction(given: PlanInput, items: Item[], callables: Callable[]): FunctionPlan {
  const header = /^package\b/.test(items[0]?.code ?? "") ? "" : "package main;";
  const plan = wayPlan(given, callables, {
    extension: "go",
    wrap: (code, way) =>
      `package main;import "golf";func init(){golf.Ways[${way}]=func(golf_call *golf.Call)interface{}{return ${code}}}`,
    files: () => ({
      "solution.go": header + rewritten(given.text, items, asDeclaration),
      "golf-main.go": 'package main;import "golf";func main(){golf.Serve()}',
    }),
    build: build(given, "solution.go golf-*.go"),
    leftOut: "package main",
    // Go turns the signal of sandbox/refusal.ts into an ordinary failure, so a shell stays to be ended by it.
    run: `sh -c '"$0"; exit' "$box/built"`,
  });
  return {
    ...plan,
    prebuild: runtimePackage(given),
    compile: `${setUp(given)}\nln -s "$box/prebuilt" golf.a\n${plan.compile}`,
  };
}

export const driver: Driver = {
  plans(given) {
    const items = itemsOf(given.text, SYNTAX);
    if (treesOf(given).length > 0)
      return [asFunction(given, items, [{ name: "", write: (shape) => call(shape, String) }])];
    const found = items.flatMap(functionIn);
    if (found.length === 0 || found.some(({ name }) => name === "main")) return [asProgram(given)];
    return [asFunction(given, items, likeliest(found, items, given.entry).flatMap(callablesOf))];
  },
  truthy: (value) => (typeof value === "number" ? value !== 0 : value === true),
  lacks: ["record"],
};
