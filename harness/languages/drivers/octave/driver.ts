import { octaveNotation } from "../../../model/codec/octave-arguments.ts";
import { mayBeMatrix } from "../../../model/codec/vectors.ts";
import { somePart, type Type } from "../../../model/type.ts";
import { printsBareValues } from "../../default-printing.ts";
import type { Driver, FunctionPlan, PlanInput } from "../../language.ts";
import { programPlan } from "../../program-plan.ts";
import { functionRequests, startWithRequests } from "../../requests.ts";
import { resultShapes } from "../../result-shapes.ts";
import { inSharedInterpreter } from "../../shared-interpreter.ts";
import functions from "./functions.m?raw";
import programs from "./programs.m?raw";

const DEFINITION = /\bfunction\b|\b\w+ *= *@/g;

/** Octave prints a value by calling the `display` of its class. */
const BARE_DISPLAYS = Object.fromEntries(
  ["double", "single", "logical", "char", "int32", "int64", "uint8", "uint32", "uint64"].map((name) => [
    `@${name}/display.m`,
    "function display(value)\n  if ~isempty(value) disp(value); end\nend\n",
  ]),
);

// Only a file's first function can be seen from outside it, so the solution meets no other name of ours.
function launch(given: PlanInput, script: string) {
  const settings = "split_long_rows(false); max_stack_depth(1024); max_recursion_depth(1024);";
  return {
    files: {
      "solution.txt": given.source,
      "golf_driver.m": script,
      ...(printsBareValues(given) && BARE_DISPLAYS),
    },
    command: `env OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1 ${given.tool} -qfH --path "$box" --eval '${settings} golf_driver'`,
  };
}

function asFunction(given: PlanInput, asMatrices: boolean): FunctionPlan {
  const { files, command } = launch(given, functions);
  return {
    ...functionRequests(given, octaveNotation(asMatrices), DEFINITION, resultShapes(given)),
    files,
    start: startWithRequests(command),
    reloads: true,
    compilingMs: 50,
    outputs: [["return", "stdout"]],
    // Text is already a list of characters.
    strings: ["string"],
  };
}

const isGrid = (type: Type) => mayBeMatrix(type) || (type.kind === "list" && type.item.kind === "string");

export const driver: Driver = {
  plans(given, definition) {
    if (given.flags.length) return [programPlan(given, definition)];
    const takesGrid = given.signatures.some(({ params }) => params.some((type) => somePart(type, isGrid)));
    const asFunctions = [...(takesGrid ? [asFunction(given, true)] : []), asFunction(given, false)];
    const { files, command } = launch(given, programs);
    const asProgram = inSharedInterpreter({ files, command: `exec ${command}`, startupMs: 10 });
    const looksLikeProgram =
      /\b(input|argv|stdin)\b/.test(given.text) || !/@|\bfunction\b|\binline\b/.test(given.text);
    return looksLikeProgram ? [asProgram, ...asFunctions] : [...asFunctions, asProgram];
  },
  truthy: (value) =>
    Array.isArray(value) ? value.flat().length > 0 && value.flat().every(Boolean) : Boolean(value),
  lacks: ["bigint"],
};
