import { hexWord } from "../model/codec/arguments.ts";
import type { ProgramPlan } from "./language.ts";
import { processPerCase } from "./process-per-case.ts";
import prelude from "./shared-interpreter.sh?raw";

/**
 * Runs every case in one interpreter, for a language that starts slowly. The interpreter writes a line to descriptor 4
 * once it is up, and one for each line that it reads from 3. To `load` it answers `loaded`, `syntax "message"`
 * or `unfit`. To `run`, which the arguments follow as hex words, it answers the exit status. Its stdin is the file
 * `.stdin`, which holds each case's input in turn.
 */
export function inSharedInterpreter(
  options: Pick<ProgramPlan, "files" | "startupMs" | "inputs" | "fallback"> & { command: string },
): ProgramPlan {
  const supervised = processPerCase({ ...options, command: ":" });
  return {
    ...supervised,
    // The supervisor's last command says that it is ready, so the interpreter starts just before that.
    greeting: (marker) =>
      `${supervised.greeting?.(marker).replace(/reply ready\s*$/, "")}interpreter() {\n${options.command}\n}\n${prelude}reply ready`,
    load: "load_in_interpreter",
    request: (stdin, argv) => `${supervised.request(stdin, [])} ${argv.map(hexWord).join(" ")}`,
  };
}
