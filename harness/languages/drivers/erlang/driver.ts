import { shellLine } from "../../../text/shell.ts";
import type { Driver } from "../../language.ts";
import { residentProgram } from "../../resident-program.ts";
import programs from "./programs.erl?raw";

// One scheduler that never spins, and few other threads.
const BEAM = "+S 1 +SDcpu 1 +SDio 1 +sbwt none +sbwtdcpu none +sbwtdio none -noinput";
const NEEDS_OWN_PROCESS =
  /\/dev\/|halt|stop|spawn|register|\bets\b|persistent_term|[fF]ile\b|\bos\b|\buser\b|[pP]ort\b(?<!import|export)|Agent|Task|GenServer|_env|cmd|shell|display/;

/** As on code.golf, a program need not name its module. An escript's first line is skipped. */
function asModule(text: string): string {
  const body = text.replace(/^#!.*/, "");
  return /^-module\b/m.test(body) ? body : `-module(main). ${body}`;
}

/** Elixir runs on the same machine, so this drives both. */
export const driver: Driver = {
  plans(given, { extensions: [extension] }) {
    const isElixir = extension === "exs";
    const file = `solution.${extension}`;
    const libraries = `ERL_LIBS="$(dirname "$(readlink -f ${given.tool})")/../lib"`;
    const escript = isElixir ? `${libraries} escript` : given.tool;
    const plan = residentProgram({
      files: { [file]: isElixir ? given.source : asModule(given.text), "programs.erl": programs },
      command: `env ERL_FLAGS=${shellLine([[BEAM, ...given.flags].join(" ")])} ${escript} "$box/programs.erl" "$box/${file}"`,
      needsOwnProcess: NEEDS_OWN_PROCESS.test(given.text),
      mentionsArguments: /argv|main\([^_]/.test(given.text),
      startupMs: isElixir ? { resident: 10, ownProcess: 600 } : { resident: 4, ownProcess: 500 },
    });
    return [plan];
  },
};
