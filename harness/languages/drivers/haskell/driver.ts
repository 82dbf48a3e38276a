import { NOTATIONS } from "../../../model/codec/arguments.ts";
import { contains } from "../../../model/type.ts";
import { shellLine } from "../../../text/shell.ts";
import type { Driver, FunctionPlan, PlanInput, ProgramPlan } from "../../language.ts";
import { takesInput, takesSeveral, treesOf } from "../../plans.ts";
import { processPerCase } from "../../process-per-case.ts";
import { startWithRequests } from "../../requests.ts";
import { callerModules, entriesOf, solutionModule } from "./modules.ts";
import { type Outline, outline } from "./outline.ts";
import runtime from "./Runtime.hs?raw";

// Without its timer (-V0), the runtime does not wait for a last tick as it ends. Only the memory limit bounds the
// stack: reporting an overflow takes GHC over four times the stack's size, so -K would cost most of the depth.
const ghc = ({ tool }: Pick<PlanInput, "tool">, inputs: string) =>
  `${tool} --make -v0 -w -rtsopts=ignoreAll -with-rtsopts=-V0 -outputdir . ${inputs} -o built >&2 && cat built`;

const FUNCTION_INPUTS = '-dynamic -i"$box" "$box/Main.hs"';

const compileRuntime = (tool: string) =>
  `${tool} --make -v0 -w -outputdir . -dynamic -i"$box" "$box/Runtime.hs" >&2`;

// GHC keeps an object file that is newer than its source, and -m gives the files the present time.
const compileFunction = (tool: string) => `tar -xmf "$box/prebuilt"\n${ghc({ tool }, FUNCTION_INPUTS)}`;

function linked(given: PlanInput, how: "-static" | "-dynamic"): ProgramPlan {
  return processPerCase({
    files: { "solution.hs": given.text },
    compile: ghc(given, `${how} ${shellLine(given.flags)} "$box/solution.hs"`),
    command: '"$box/built" "$@"',
  });
}

/** A dynamic link is quicker to make, and a static one to start. Some builds, such as Arch's, can make no static one. */
function asProgram(given: PlanInput): ProgramPlan {
  const dynamic = linked(given, "-dynamic");
  return takesInput(given) ? { ...linked(given, "-static"), fallback: dynamic } : dynamic;
}

function asFunction(given: PlanInput, shape: Outline, flags: string[]): FunctionPlan {
  return {
    kind: "function",
    files: {
      "Solution.hs": solutionModule(shape, flags),
      "Runtime.hs": runtime,
      ...callerModules(entriesOf(shape, given.signatures, given.entry), given.signatures),
    },
    prebuild: {
      files: { "Runtime.hs": runtime },
      compile: `${compileRuntime(given.tool)} && tar -cf - Runtime.*`,
    },
    compile: compileFunction(given.tool),
    start: startWithRequests('"$box/built"'),
    reloads: true,
    encode: ({ args, types }) => NOTATIONS.words.arguments(args, types),
    styles: takesSeveral(given) ? ["curried", "packed"] : ["plain"],
    strings: ["string"],
    outputs: [["return", "stdout"]],
  };
}

export const driver: Driver = {
  plans(given) {
    const shape = outline(given.text);
    const isProgram = shape.names.includes("main") && treesOf(given).length === 0;
    if (isProgram) return [asProgram(given)];
    // `f=sum` only has a type once something calls it, and the callers are in other modules.
    const needsCaller = shape.expressions.length === 0 && shape.pointFree.length > 0;
    const fallback = needsCaller
      ? asFunction(given, shape, [...given.flags, "-XNoMonomorphismRestriction"])
      : undefined;
    return [{ ...asFunction(given, shape, given.flags), fallback }];
  },
  truthy: (value) => (typeof value === "number" ? value !== 0 : value === true),
  lacks: ["map", "record"],
  holds: (type) => !contains(type, "any"),
};
