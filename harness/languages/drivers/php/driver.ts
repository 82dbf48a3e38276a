import { NOTATIONS } from "../../../model/codec/arguments.ts";
import { shellLine } from "../../../text/shell.ts";
import type { Driver, FunctionPlan, PlanInput, ProgramPlan } from "../../language.ts";
import { likeliestFirst, takesInput } from "../../plans.ts";
import { processPerCase } from "../../process-per-case.ts";
import { functionRequests, startWithRequests } from "../../requests.ts";
import { inSharedInterpreter } from "../../shared-interpreter.ts";
import functions from "./functions.php?raw";
import programs from "./programs.php?raw";

const DEFINITION = /\bfunction[ &]+\w|\$\w+ *= *(fn|function)\b/g;

// Many builds keep these apart, for php.ini to load. Each is tried, and one that is absent or built in is passed over.
const EXTENSIONS = `bcmath bz2 calendar ctype dom ffi fileinfo gd gettext gmp iconv intl mbstring pcntl posix
  readline simplexml sqlite3 tokenizer xml`.split(/\s+/);
const INI = [
  ...["short_open_tag=1", "memory_limit=-1"],
  // Golfed PHP is full of warnings, which must stay out of the answer.
  ...["display_errors=stderr", "log_errors=0", "error_reporting=4437"],
  ...["display_startup_errors=0", "error_log=/dev/null"],
  ...EXTENSIONS.map((name) => `extension=${name}`),
];
// -n leaves out the machine's ini files, whose settings and debuggers would change verdicts.
const SETTINGS = `-n ${INI.map((line) => `-d ${line}`).join(" ")}`;
// -r, -R and -F would take the next word as their code or file, so they are never passed on as they are.
const MODE = /^-n?[rRF]$/;

const modeOf = ({ flags }: PlanInput) => flags.find((flag) => MODE.test(flag))?.at(-1);

function php8(given: PlanInput): string {
  const flags = given.flags.filter((flag) => !MODE.test(flag));
  return `${given.tool} ${SETTINGS} ${shellLine(flags)}`;
}

/**
 * Other switches and `getopt` need the real command line. A source that takes no input may be a quine, which is handed
 * over through a pipe, and PHP cannot include a pipe.
 */
const canFork = (given: PlanInput) =>
  takesInput(given) && given.flags.every((flag) => /^-n?r?$/.test(flag)) && !/getopt/i.test(given.text);

function asProgram(given: PlanInput, isBareCode: boolean): ProgramPlan {
  const isPerLine = modeOf(given) === "R" || modeOf(given) === "F";
  const started = processPerCase({
    // A tag and a file do what -r does, and can hold any byte.
    files: {
      "solution.php": isBareCode ? Buffer.concat([Buffer.from("<?php "), given.source]) : given.source,
    },
    command: `${php8(given)} ${isPerLine ? "-F" : "-f"} "$box/solution.php" -- "$@"`,
    inputs: isPerLine ? undefined : ["argv", "stdin-lines", "stdin-spaces", "stdin-json", "stdin-literals"],
    startupMs: 15,
  });
  if (!canFork(given)) return started;
  return inSharedInterpreter({
    files: { ...started.files, "programs.php": programs },
    command: `exec ${php8(given)} -f "$box/programs.php" -- "$box/solution.php"`,
    inputs: started.inputs,
    startupMs: 2,
    fallback: started,
  });
}

export const driver: Driver = {
  plans(given) {
    const mode = modeOf(given);
    if (mode) return [asProgram(given, mode !== "F")];
    const asFunction: FunctionPlan = {
      ...functionRequests(given, NOTATIONS.php, DEFINITION),
      files: { "solution.php": given.source, "functions.php": functions },
      start: startWithRequests(`${php8(given)} -f "$box/functions.php" -- "$box/solution.php"`),
    };
    const looksLikeProgram =
      /\$arg[vn]|STDIN|readline/.test(given.text) || !/\b(fn|function)\b|^\w+$/.test(given.text);
    if (given.text.includes("<?"))
      return likeliestFirst(looksLikeProgram, asFunction, asProgram(given, false));
    // Without a tag it is code for -r, or else text that prints itself.
    const asText = { ...asProgram(given, false), isLiteral: true };
    return [...likeliestFirst(looksLikeProgram, asFunction, asProgram(given, true)), asText];
  },
  truthy: (value) => (Array.isArray(value) ? value.length > 0 : Boolean(value) && value !== "0"),
  lacks: ["bigint"],
  tables: { firstKey: 0, itemsOf: (entries) => entries.map(([, value]) => value) },
};
