import { shellLine, shellWord } from "../text/shell.ts";
import type { ProgramPlan } from "./language.ts";
import supervisor from "./supervisor.sh?raw";

type Options = Pick<ProgramPlan, "files" | "compile" | "inputs" | "fallback"> & {
  /** A shell command. `"$@"` holds the case's arguments. */
  command: string;
  startupMs?: number;
};

// Node's pipes are sockets, on which opening /dev/stdout or /dev/stderr fails. Programs get real pipes.
const START = '{ /bin/sh -s "$box" "$isolated" 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat';

/** Runs any program, in a new process for each case. */
export function processPerCase({ command, startupMs = 5, ...rest }: Options): ProgramPlan {
  return {
    ...rest,
    kind: "program",
    start: START,
    startupMs,
    reloads: true,
    greeting: (marker) => `box=$1 isolated=$2 marker=${marker}\nsolution() {\n${command}\n}\n${supervisor}`,
    request(stdin, argv) {
      const escaped = stdin.replaceAll("\\", "\\\\").replaceAll("\0", "\\0000");
      return `run ${shellWord(escaped)} ${shellLine(argv)}`;
    },
  };
}
