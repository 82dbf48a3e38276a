// The commands that a toolchain cannot work without. A solution may start no other language.
import { readFileSync, realpathSync } from "node:fs";
import { basename } from "node:path";
import { SYSTEM_PATH, which } from "../../sandbox/which.ts";
import type { Definition } from "../definition.ts";
import type { Tool } from "../language.ts";
import { commandNamesOf, isShell, languagesRunBy } from "./command-names.ts";
import { scriptStart } from "./shims.ts";
import type { Toolchain } from "./toolchain.ts";

/** Compiling a solution, or running it. */
export type Step = "compile" | "run";

export interface OwnCommands {
  /** Each by the path where it was found, and by its real one. */
  files: string[];
  /** The built-in languages that they run. */
  languages: Definition[];
}

/** The command that a script's first line names, looking past `env`. */
const INTERPRETER = /^#! *(?:\S*\/env +(?:-\S+ +|\w+=\S* +)*)?(\S+)/;
/** A word of a shell script that could be a command: not a variable, an option or the end of a longer path. */
const SHELL_WORD = /(?<![\w$.{}/+-])[\w/][\w/.+-]*(?![\w/.+=-])/g;

/** What a tool may start, if it is a script: its interpreter, and for a shell script any word outside its comments. */
function namedByScript(executable: string): string[] {
  const interpreter = INTERPRETER.exec(scriptStart(executable) ?? "")?.[1];
  if (!interpreter) return [];
  const code = isShell(interpreter) ? readFileSync(executable, "latin1").replace(/^[ \t]*#.*/gm, "") : "";
  return [interpreter, ...new Set(code.match(SHELL_WORD))];
}

export function ownCommands(tool: Tool, { executable, path }: Toolchain, step: Step): OwnCommands {
  const { needs = [], starts = namedByScript(executable), compilesWith = [] } = tool;
  const atEachStep = [...needs.filter((name) => !compilesWith.includes(name)), ...starts];
  const started = [...atEachStep, ...(step === "compile" ? compilesWith : [])].flatMap(
    (name) => which(name, [...path, SYSTEM_PATH].join(":")) ?? [],
  );
  // `cc` is C's command even where it is a link to clang, so a language goes by the name and not by the real file.
  const names = [...commandNamesOf(tool), ...started.map((file) => basename(file))];
  return {
    files: [...(tool.shipped ? [] : [executable]), ...started].flatMap((file) => [file, realpathSync(file)]),
    languages: [...new Set(names.flatMap(languagesRunBy))],
  };
}
