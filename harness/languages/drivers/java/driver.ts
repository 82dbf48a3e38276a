import { NOTATIONS } from "../../../model/codec/arguments.ts";
import { shellLine } from "../../../text/shell.ts";
import type { Driver, FunctionPlan, PlanInput, ProgramPlan } from "../../language.ts";
import { treesOf } from "../../plans.ts";
import { functionRequests, startWithRequests } from "../../requests.ts";
import { residentProgram } from "../../resident-program.ts";
import compiler from "./Compile.java?raw";
import driverBase from "./Driver.java?raw";
import functions from "./Functions.java?raw";
import { JVM, jvmOptions, NEEDS_OWN_JVM } from "./jvm.ts";
import { outline } from "./outline.ts";
import programs from "./Programs.java?raw";
import results from "./Results.java?raw";
import solution from "./Solution.java?raw";
import values from "./Values.java?raw";
import { variantFiles } from "./variants.ts";

const DEFINITION = /\b(?!(?:if|for|while|switch|catch)\b)\w+ *(\([^()]*\)[\w ]*\{|= *(\w+|\([^()]*\)) *->)/g;

const DRIVER = {
  "golf/Compile.java": compiler,
  "golf/Driver.java": driverBase,
  "golf/Solution.java": solution,
  "golf/Functions.java": functions,
  "golf/Values.java": values,
  "golf/Results.java": results,
  "golf/Programs.java": programs,
};

const compilerFromSource = (tool: string) => `${tool} ${JVM} -Xmx1g "$box/golf/Compile.java"`;
// In a folder, the solution's classes are off the class path, and the driver can load them afresh.
const SOLUTION = '"$box/solution" solution/';

const compiling = (tool: string) => ({
  prebuild: { files: DRIVER, compile: `${compilerFromSource(tool)} "$box/golf" ""` },
  compile: `${tool} ${JVM} -Xmx1g -cp "$box/prebuilt" golf.Compile ${SOLUTION}`,
});

function run(given: PlanInput, driver: string): string {
  return `${given.tool} ${jvmOptions(given.memoryMiB)} ${shellLine(given.flags)} -cp "$box/built:$box/prebuilt" golf.${driver}`;
}

function asProgram(given: PlanInput): ProgramPlan {
  return residentProgram({
    files: { "solution/solution.java": given.text },
    ...compiling(given.tool),
    command: run(given, "Programs"),
    needsOwnProcess: NEEDS_OWN_JVM.test(given.text),
    startupMs: { resident: 15, ownProcess: 120 },
  });
}

function asFunction(given: PlanInput): FunctionPlan {
  return {
    ...functionRequests(given, NOTATIONS.words, DEFINITION),
    files: variantFiles(outline(given.text), given.signatures),
    ...compiling(given.tool),
    start: startWithRequests(run(given, "Functions")),
    reloads: true,
  };
}

export const driver: Driver = {
  plans(given) {
    const isProgram = /\bvoid\s+main\s*\(/.test(given.text) && treesOf(given).length === 0;
    return [isProgram ? asProgram(given) : asFunction(given)];
  },
  warmCompiler: (tool) => ({
    compile: compiling(tool).compile,
    files: DRIVER,
    script: `${compilerFromSource(tool)} ${SOLUTION} "$box/golf"`,
  }),
  truthy: (value) => (typeof value === "number" ? value !== 0 : value === true),
};
