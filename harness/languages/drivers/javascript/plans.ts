import { LATE_OPTIMISING, QUICK_START } from "../../../files/quick-node.ts";
import { NOTATIONS } from "../../../model/codec/arguments.ts";
import { shellLine, shellWord } from "../../../text/shell.ts";
import type { FunctionPlan, Plan, PlanInput, ProgramPlan } from "../../language.ts";
import { likeliestFirst, treesOf } from "../../plans.ts";
import { processPerCase } from "../../process-per-case.ts";
import { stackKiB } from "../../stack.ts";
import runtime from "./runtime/main.ts?script";

const DRIVER = { "driver.cjs": runtime };
const MODULE_EXTENSIONS = ["ts", "mts", "cts"];
const READS_INPUT = /\b(readline|prompt|stdin|argv|readFileSync)\b/;

/** A pinned Node may not know our switches. */
function quickly(tool: string, isScreening: boolean): string {
  const switches = [...QUICK_START, ...(isScreening ? LATE_OPTIMISING : [])];
  return [tool, ...(tool === shellWord(process.execPath) ? switches : [])].join(" ");
}

/** Node would crash, and not throw, if it went past the system's stack. Where that has a limit, it is 8 MiB. */
const withStack = (tool: string, memoryMiB: number, isScreening = false) =>
  `${quickly(tool, isScreening)} --stack-size=$([ "$(ulimit -s)" = unlimited ] && echo ${stackKiB(memoryMiB)} || echo 7000)`;

const nodeFor = (given: PlanInput) =>
  `${withStack(given.tool, given.memoryMiB, Boolean(given.screenMs))} ${shellLine(given.flags)}`.trimEnd();

// Node cannot move a descriptor itself, and a solution that reads stdin must not find the requests there.
const driverOn = (node: string) => ({
  files: DRIVER,
  start: `exec ${node} "$box/driver.cjs" 3<&0 </dev/null`,
  withoutPipes: true,
});

async function asFunction(given: PlanInput): Promise<FunctionPlan & { isLikely: boolean }> {
  const { guessedOutline, outline } = await import("./outline.ts");
  const { text, entry, screenMs } = given;
  const { isFunction, ...shape } = (screenMs && guessedOutline(text, entry)) || outline(text, entry);
  return {
    kind: "function",
    ...driverOn(nodeFor(given)),
    load: `load ${JSON.stringify({ ...shape, trees: treesOf(given), screenMs })}`,
    reloads: true,
    encode: ({ args, types }) => NOTATIONS.javascript.arguments(args, types),
    hasBytes: NOTATIONS.javascript.hasBytes,
    isLikely: isFunction && !READS_INPUT.test(given.text),
  };
}

function asProgram(given: PlanInput): ProgramPlan {
  const inProcesses = processPerCase({
    files: { ...DRIVER, "solution.js": given.text },
    command: `${nodeFor(given)} "$box/driver.cjs" "$box/solution.js" "$@"`,
    startupMs: 60,
  });
  if (given.flags.length) return inProcesses;
  return {
    kind: "program",
    ...driverOn(nodeFor(given)),
    load: `program ${JSON.stringify(given.text)}`,
    reloads: true,
    startupMs: 2,
    request: (stdin, argv) => `run ${JSON.stringify([typeof stdin === "string" ? stdin : null, argv])}`,
    fallback: inProcesses,
  };
}

export async function plans(given: PlanInput): Promise<Plan[]> {
  const plan = await asFunction(given);
  return likeliestFirst(!plan.isLikely, plan, asProgram(given));
}

export async function isModule(extension: string, text: string): Promise<boolean> {
  if (MODULE_EXTENSIONS.includes(extension)) return true;
  return /\b(import|export)\b/.test(text) && (await import("./parse.ts")).hasModuleSyntax(text);
}

export const warmStart = (tool: string, memoryMiB: number) => driverOn(withStack(tool, memoryMiB));
