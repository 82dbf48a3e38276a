import { cArguments, hasGrid, hasLength } from "../../../model/codec/c-arguments.ts";
import type { Style } from "../../../model/convention.ts";
import type { Signature } from "../../../model/signature.ts";
import { shellLine } from "../../../text/shell.ts";
import { compileFitting, wayFile } from "../../compiled/fitting.ts";
import type { Driver, FunctionPlan, PlanInput } from "../../language.ts";
import { treesOf } from "../../plans.ts";
import { adapterFor, misfitMessage } from "./adapter.ts";
import { type Definition, findDefinitions } from "./definitions.ts";
import results from "./results.c?raw";
import runtime from "./runtime.c?raw";
import { LINK_OWN_OBJECT, ownObject, programWithStack, WRAP_MAIN } from "./stack.ts";

// gcc 14 and clang 16 refuse implicit int unless told otherwise. Low addresses let a pointer pass through an int.
const GOLF_RULES = [
  "-std=gnu17 -O0 -w -fpermissive -fcommon -fno-stack-protector -U_FORTIFY_SOURCE -pipe",
  "-Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion -Wno-incompatible-pointer-types",
  process.platform === "linux" ? "-fno-pie -no-pie" : "",
].join(" ");

/** What differs between compilers. */
interface Compiler {
  rules: string;
  wrapMain: string;
  /** Whether a string may hold a raw newline. */
  hasLongStrings: boolean;
}

const GNU: Compiler = { rules: GOLF_RULES, wrapMain: WRAP_MAIN, hasLongStrings: false };
const TINY: Compiler = { rules: "-w -fcommon", wrapMain: "", hasLongStrings: true };

const link = (given: PlanInput, { rules }: Compiler, inputs: string) =>
  `${given.tool} ${rules} ${inputs} ${shellLine(given.flags)} -lm -o built`;

function stylesOf({ signatures, io }: PlanInput): Style[] {
  return [
    "plain",
    ...(signatures.some(hasGrid) ? (["packed"] as const) : []),
    ...(io === "flexible" && signatures.some(hasLength) ? (["length-first"] as const) : []),
  ];
}

function asFunction(given: PlanInput, compiler: Compiler, definitions: Definition[]): FunctionPlan {
  const likeliest = definitions.find(({ isHelper }) => !isHelper) ?? (definitions[0] as Definition);
  const styles = stylesOf(given);
  const adapter = adapterFor(definitions, given.signatures, styles);
  return {
    kind: "function",
    files: {
      "solution.c": given.source,
      "adapter.c": adapter.source,
      ...Object.fromEntries(adapter.ways.map((way, index) => [wayFile(index, "c"), way])),
    },
    prebuild: ownObject(given, "runtime.c", { "runtime.c": runtime, "results.c": results }),
    // Some ways to call may not compile, as when one gives a pointer for a double.
    compile: `${LINK_OWN_OBJECT}\n${compileFitting({
      extension: "c",
      build: link(given, compiler, `adapter.c own.o ${compiler.wrapMain}`),
      leftOut: "#define golf__way$way 0",
      needed: adapter.ways.length,
      advice: misfitMessage(given.signatures[0] as Signature),
    })}`,
    start: 'exec "$box/built"',
    encode: ({ args, types, style, signature }) =>
      cArguments(args, types, style, (given.signatures[signature] as Signature).returns),
    styles,
    strings: ["string"],
    // Reading a returned int as a string would crash a function that prints.
    outputs: [["return"], ["stdout", "mutate"], ["pointer"]],
    // Calling a helper with the challenge's arguments may not link, so the likeliest function is then tried alone.
    fallback: definitions.length > 1 ? asFunction(given, compiler, [likeliest]) : undefined,
  };
}

export const driver: Driver = {
  plans(given, { id, like }) {
    const compiler = [id, like].includes("tcc") ? TINY : GNU;
    if (treesOf(given).length)
      return [asFunction(given, compiler, [{ name: "", kind: "old-style", params: 0 }])];
    const definitions = findDefinitions(given.text, given.flags, given.entry, compiler.hasLongStrings);
    const hasMain = /\bmain\b/.test(`${given.text} ${given.flags.join(" ").replaceAll("-D", " ")}`);
    return [
      ...(hasMain || definitions.length === 0
        ? [
            programWithStack(
              given,
              "solution.c",
              (inputs) => link(given, compiler, inputs),
              compiler.wrapMain,
            ),
          ]
        : []),
      ...(definitions.length > 0 ? [asFunction(given, compiler, definitions)] : []),
    ];
  },
  truthy: Boolean,
  lacks: ["bool", "bigint", "map", "record"],
};
