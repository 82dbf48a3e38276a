import type { Notation } from "../../../model/codec/arguments.ts";
import type { Driver, FunctionPlan, PlanInput, Prebuild, ProgramPlan } from "../../language.ts";
import { likeliestFirst, toolWithFlags } from "../../plans.ts";
import { processPerCase } from "../../process-per-case.ts";
import { functionRequests } from "../../requests.ts";
import { stackKiB } from "../../stack.ts";
import channel from "./channel.py?raw";
import functions from "./functions.py?raw";
import precompile from "./precompile.py?raw";
import programs from "./programs.py?raw";
import start from "./start.py?raw";

/** What sets one Python apart from the others. */
export interface Interpreter {
  /** The module that hides its differences from the drivers. */
  module: string;
  notation: Notation;
  /** Variables to set, for the shell. */
  environment?: string;
  switches: string;
  /** Further switches for a driver. */
  driverSwitches: string;
  /** About how much of a stack one call takes. */
  callBytes: number;
  startupMs: { forked: number; started: number };
}

const DEFINITION = /^def\b|\b\w+ *= *lambda\b/gm;

/** Golfers take chance from an address, a hash or the order of a set, which all the forks of one interpreter share. */
export const drawsFromStart = ({ isSampled, text }: Pick<PlanInput, "isSampled" | "text">) =>
  isSampled === true && /\b(id|hash|set)\b|\{/.test(text) && !/random|secrets/.test(text);

// A fixed hash seed makes the order of sets, and so verdicts, repeatable.
const command = (given: PlanInput, { environment = "", switches }: Interpreter) =>
  `PYTHONHASHSEED=${given.isSampled ? "random" : 0} ${environment} exec ${toolWithFlags(given)} -s -B ${switches}`;

function prebuildFor({ tool }: PlanInput, python: Interpreter): Prebuild {
  const sources = {
    "golf_interpreter.py": python.module,
    "golf_channel.py": channel,
    "functions.py": functions,
    "programs.py": programs,
  };
  return {
    files: { ...sources, "precompile.py": precompile },
    compile: `cd "$box" && exec ${tool} -s -B -S precompile.py ${Object.keys(sources).join(" ")}`,
  };
}

/** The limit on recursion that a driver sets. */
export const maxDepthOf = ({ memoryMiB }: Pick<PlanInput, "memoryMiB">, python: Interpreter) =>
  Math.floor((stackKiB(memoryMiB) * 1024) / python.callBytes);

function launch(given: PlanInput, python: Interpreter, driver: "functions" | "programs") {
  const maxDepth = maxDepthOf(given, python);
  const script = `"$box/start.py" "$box" "$isolated" ${maxDepth} ${driver}`;
  return {
    files: { "solution.py": given.source, "start.py": start },
    prebuild: prebuildFor(given, python),
    start: `${command(given, python)} ${python.driverSwitches} ${script}`,
    reloads: true,
  };
}

function asFunction(given: PlanInput, python: Interpreter): FunctionPlan {
  return {
    ...functionRequests(given, python.notation, DEFINITION),
    ...launch(given, python, "functions"),
  };
}

function asProgram(given: PlanInput, python: Interpreter): ProgramPlan {
  // Flags such as -c or -m decide what Python runs, so it must be started for real.
  if (given.flags.length || drawsFromStart(given)) {
    return processPerCase({
      files: { "solution.py": given.source },
      command: `(${command(given, python)} "$box/solution.py" "$@")`,
      startupMs: python.startupMs.started,
    });
  }
  return {
    kind: "program",
    ...launch(given, python, "programs"),
    startupMs: python.startupMs.forked,
    request: (stdin, argv) => `run ${JSON.stringify([typeof stdin === "string" ? stdin : [...stdin], argv])}`,
  };
}

export const driverFor = (python: Interpreter): Driver => ({
  plans(given) {
    const looksLikeProgram = /\b((raw_)?input|stdin|argv)\b|open\(0|^(print|for|while)\b/m.test(given.text);
    return likeliestFirst(looksLikeProgram, asFunction(given, python), asProgram(given, python));
  },
  truthy: (value) => (Array.isArray(value) ? value.length > 0 : Boolean(value)),
});
