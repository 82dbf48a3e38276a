import { shellLine } from "../../../text/shell.ts";
import { likeliest } from "../../compiled/items.ts";
import { type Callable, wayPlan } from "../../compiled/ways.ts";
import type { Driver, FunctionPlan, PlanInput, ProgramPlan } from "../../language.ts";
import { treesOf } from "../../plans.ts";
import { processPerCase } from "../../process-per-case.ts";
import { runInHex, startWithRequests } from "../../requests.ts";
import { stackKiB } from "../../stack.ts";
import channel from "./Channel.cs?raw";
import { callablesOf, nestedCalls, WAY } from "./calls.ts";
import functions from "./Functions.cs?raw";
import { asClass, CLASS, globalUsings, type Outline, outline } from "./outline.ts";
import programs from "./Programs.cs?raw";
import results from "./Results.cs?raw";
import values from "./Values.cs?raw";

/** Those of a new console project. */
const IMPLICIT_USINGS = [
  "",
  ".Collections.Generic",
  ".IO",
  ".Linq",
  ".Net.Http",
  ".Threading",
  ".Threading.Tasks",
]
  .map((name) => `global using System${name};\n`)
  .join("");

const RUNTIME_CONFIG = JSON.stringify({
  runtimeOptions: {
    framework: { name: "Microsoft.NETCore.App", version: "9.0.0" },
    rollForward: "LatestMajor",
  },
});

// The quickest start and the fewest threads. W^X would map a file larger than the sandbox allows.
function dotnet({ tool }: PlanInput, heapMiB: number): string {
  const settings = [
    "SYSTEM_GLOBALIZATION_INVARIANT=1",
    "EnableDiagnostics=0",
    "EnableWriteXorExecute=0",
    "TieredPGO=0",
    "gcServer=0",
    "gcConcurrent=0",
    `GCHeapHardLimit=0x${(heapMiB * 2 ** 20).toString(16)}`,
  ];
  return `env ${settings.map((setting) => `DOTNET_${setting}`).join(" ")} ${tool} exec`;
}

/** The SDK's own compiler, without MSBuild, which takes many times as long. */
function csc(given: PlanInput, sources: string): string {
  return `home=$(dirname "$(readlink -f ${given.tool})")
newest() { printf '%s\\n' "$@" | sort -V | tail -n 1; }
printf -- '-r:"%s"\\n' "$(newest "$home"/packs/Microsoft.NETCore.App.Ref/*)"/ref/*/*.dll >references
${dotnet(given, 1536)} "$(newest "$home"/sdk/*)/Roslyn/bincore/csc.dll" -nologo -noconfig @references -parallel- -warn:0 -unsafe -o -utf8output ${shellLine(given.flags)} -out:built ${sources}`;
}

/** dotnet only runs a file that is named as a library. */
const run = (given: PlanInput) =>
  `sh -c 'ln -sf "$0" .built.dll && exec "$@"' "$box/built" ${dotnet(given, given.memoryMiB)} --runtimeconfig "$box/runtime.json" .built.dll`;

const SHARED = { "runtime.json": RUNTIME_CONFIG, "usings.cs": IMPLICIT_USINGS };

// A program that uses one of these may end the process, bypass Console.In or Console.Out, or leave state for the next case.
const NEEDS_OWN_PROCESS =
  /Environment|OpenStandard|Encoding|Thread|Task|Timer|Parallel|Process|File|Directory|Culture|App(Domain|Context)|Reflection|Assembly|Get(Type|Method)|typeof|Interop|unsafe|~\w+\(|\b(In|Out|Error|SetError)\b|\\[uU]/;

function asProgram(given: PlanInput): ProgramPlan {
  const files = { ...SHARED, "solution.cs": given.source };
  const compile = `cp "$box"/*.cs . && { ${csc(given, "*.cs")}; } >&2 && cat built`;
  if (NEEDS_OWN_PROCESS.test(given.text))
    return processPerCase({ files, compile, command: `${run(given)} "$@"`, startupMs: 80 });
  return {
    kind: "program",
    files: { ...files, "Channel.cs": channel, "Programs.cs": programs },
    compile,
    start: startWithRequests(run(given)),
    reloads: true,
    startupMs: 10,
    request: runInHex,
  };
}

function asFunction(given: PlanInput, { items }: Outline, callables: Callable[]): FunctionPlan {
  return wayPlan(given, callables, {
    extension: "cs",
    wrap: (code, way) => `static partial class ${CLASS}{${code.replaceAll(WAY, String(way))}}`,
    files: () => ({
      ...SHARED,
      "solution.cs": asClass(given.text, items),
      "own-usings.cs": `${globalUsings(items)}\nstatic partial class ${CLASS}{}`,
      "Channel.cs": channel,
      "Functions.cs": functions,
      "Values.cs": values,
      "Results.cs": results,
    }),
    build: csc(given, "-main:Golf.Functions *.cs"),
    quotesSource: true,
    leftOut: "",
    run: `${run(given)} ${stackKiB(given.memoryMiB)}`,
  });
}

export const driver: Driver = {
  plans(given) {
    const source = outline(given.text);
    if (treesOf(given).length > 0) return [asFunction(given, source, [nestedCalls(source)])];
    if (source.isProgram) return [asProgram(given)];
    const chosen = likeliest(source.functions, source.items, given.entry);
    return [
      asFunction(
        given,
        source,
        chosen.flatMap((found) => callablesOf(given.text, source, found)),
      ),
    ];
  },
  truthy: (value) => (typeof value === "number" ? value !== 0 : value === true),
  lacks: ["record"],
};
