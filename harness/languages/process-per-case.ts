import { grouped } from "../text/phrases.ts";
import { shellLine, shellWord } from "../text/shell.ts";
import type { ProgramPlan } from "./language.ts";
import supervisor from "./supervisor.sh?raw";

type Options = Pick<
  ProgramPlan,
  "files" | "prebuild" | "compile" | "inputs" | "fallback" | "argumentsAreFiles"
> & {
  /** A shell command. `"$@"` holds the case's arguments. */
  command: string;
  startupMs?: number;
};

// Linux refuses to start a program with more. Each argument also costs its NUL and a pointer.
const MAX_ARGUMENT_BYTES = 128 * 1024 - 1;
const MAX_ARGV_BYTES = 2_000_000;
const ARGUMENT_OVERHEAD_BYTES = 9;

function whyTooLong(argv: readonly string[]): string | undefined {
  const sizes = argv.map((word) => Buffer.byteLength(word));
  const excess = (what: string, bytes: number, limit: number) =>
    `${what} of ${grouped(bytes)} bytes is too long for argv, where the limit is ${grouped(limit)}; read stdin instead`;
  const longest = sizes.reduce((most, size) => Math.max(most, size), 0);
  if (longest > MAX_ARGUMENT_BYTES) return excess("an argument", longest, MAX_ARGUMENT_BYTES);
  const total = sizes.reduce((sum, size) => sum + size + ARGUMENT_OVERHEAD_BYTES, 0);
  return total > MAX_ARGV_BYTES ? excess("an input", total, MAX_ARGV_BYTES) : undefined;
}

/** As `printf %b` reads it. */
function forPrintf(stdin: string | Uint8Array): string {
  if (typeof stdin === "string") return stdin.replaceAll("\\", "\\\\").replaceAll("\0", "\\0000");
  return Array.from(stdin, (byte) => `\\0${byte.toString(8)}`).join("");
}

/** Runs any program, in a new process for each case. */
export function processPerCase({ command, startupMs = 2, ...rest }: Options): ProgramPlan {
  return {
    ...rest,
    kind: "program",
    start: 'exec /bin/sh -s "$box" "$isolated"',
    startupMs,
    reloads: true,
    greeting: (marker) => `box=$1 isolated=$2 marker=${marker}\nsolution() {\n${command}\n}\n${supervisor}`,
    request(stdin, argv) {
      const refusal = whyTooLong(argv);
      if (refusal) return `reply ${shellWord(`refused ${JSON.stringify(refusal)}`)}`;
      return `run ${shellWord(forPrintf(stdin))} ${shellLine(argv)}`;
    },
  };
}
