import { rNotation } from "../../../model/codec/r-arguments.ts";
import { mayBeMatrix } from "../../../model/codec/vectors.ts";
import { somePart } from "../../../model/type.ts";
import { printsBareValues } from "../../default-printing.ts";
import type { Driver, FunctionPlan, PlanInput, ProgramPlan } from "../../language.ts";
import { programPlan } from "../../program-plan.ts";
import { functionRequests, startWithRequests } from "../../requests.ts";
import { resultShapes } from "../../result-shapes.ts";
import { inSharedInterpreter } from "../../shared-interpreter.ts";
import console from "./console.R?raw";
import functions from "./functions.R?raw";
import programs from "./programs.R?raw";

const DEFINITION = /\b\w+ *(=|<-) *(function\b|\\)/g;

function launch(given: PlanInput, script: string) {
  const settings = `GOLF_BOX="$box" GOLF_BARE=${printsBareValues(given) ? "1" : ""} OPENBLAS_NUM_THREADS=1 TZ=UTC`;
  return {
    files: {
      "solution.R": given.source,
      "driver.R": `local(envir = new.env(parent = baseenv()), {\n${console}${script}})\n`,
    },
    command: `env ${settings} ${given.tool} --no-echo --vanilla`,
  };
}

function asFunction(given: PlanInput, asMatrices: boolean): FunctionPlan {
  const { files, command } = launch(given, functions);
  return {
    ...functionRequests(given, rNotation(asMatrices), DEFINITION, resultShapes(given)),
    files,
    start: startWithRequests(`${command} -f "$box/driver.R"`),
    reloads: true,
    compilingMs: 150,
    outputs: [["return", "stdout"]],
  };
}

function asPrograms(given: PlanInput): ProgramPlan[] {
  const { files, command } = launch(given, programs);
  // `scan()` reads from where R got its commands, so they too come on stdin.
  const start = `echo 'source(file.path(Sys.getenv("GOLF_BOX"), "driver.R"))' >.stdin; exec ${command}`;
  const plan = inSharedInterpreter({ files, command: start, startupMs: 10 });
  // `scan()` reads on to an empty line, so a program that calls it again needs one after each value.
  const spaced: ProgramPlan = {
    ...plan,
    inputs: ["stdin-lines", "stdin-literals"],
    request: (stdin, argv) =>
      plan.request(typeof stdin === "string" ? stdin.replaceAll("\n", "\n\n") : stdin, argv),
  };
  const scansAgain = given.text.split(/\bscan\b/, 3).length > 2 || /(=|<-) *scan\b(?!\()/.test(given.text);
  return scansAgain ? [spaced, plan] : [plan];
}

export const driver: Driver = {
  plans(given, definition) {
    if (given.flags.length) return [programPlan(given, definition)];
    const takesGrid = given.signatures.some(({ params }) =>
      params.some((type) => somePart(type, mayBeMatrix)),
    );
    const asFunctions = [asFunction(given, false), ...(takesGrid ? [asFunction(given, true)] : [])];
    return /\b(scan|readLines?|readline|commandArgs)\b/.test(given.text)
      ? [...asPrograms(given), ...asFunctions]
      : [...asFunctions, ...asPrograms(given)];
  },
  truthy: (value) => (Array.isArray(value) ? value.length > 0 && value.every(Boolean) : Boolean(value)),
  lacks: ["bigint"],
};
