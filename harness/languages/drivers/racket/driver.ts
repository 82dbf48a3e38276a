import type { Driver } from "../../language.ts";
import { toolWithFlags } from "../../plans.ts";
import { residentProgram } from "../../resident-program.ts";
import programs from "./programs.rkt?raw";

const NEEDS_OWN_PROCESS = /\/dev\/|system|process|file|putenv|ffi|unsafe|place|future/;

export const driver: Driver = {
  plans: (given) => [
    residentProgram({
      files: { "solution.rkt": given.source, "programs.rkt": programs },
      command: `${toolWithFlags(given)} -u "$box/programs.rkt" "$box/solution.rkt"`,
      needsOwnProcess: NEEDS_OWN_PROCESS.test(given.text),
      mentionsArguments: given.text.includes("command-line"),
      startupMs: { resident: 60, ownProcess: 700 },
    }),
  ],
};
