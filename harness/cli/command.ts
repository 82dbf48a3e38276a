import type { ArgumentsCamelCase, Argv } from "yargs";
import { SANDBOX_MODES, type SandboxMode } from "../sandbox/modes.ts";

export interface Globals {
  root: string | undefined;
  json: boolean | undefined;
}

export interface Command {
  /** Its name and positionals, as yargs writes them. */
  usage: string;
  summary: string;
  options(parser: Argv<Globals>): Argv<unknown>;
  run(args: Record<string, unknown>): Promise<void>;
}

/** `run` gives the exit status; nothing means 0. */
export function command<Options>(
  usage: string,
  summary: string,
  options: (parser: Argv<Globals>) => Argv<Options>,
  run: (args: ArgumentsCamelCase<Options>) => Promise<unknown>,
): Command {
  return {
    usage,
    summary,
    options,
    async run(args) {
      process.exitCode = Number((await run(args as ArgumentsCamelCase<Options>)) ?? 0);
    },
  };
}

export const text = (describe: string) => ({ type: "string", describe, requiresArg: true }) as const;
export const flag = (describe: string) => ({ type: "boolean", describe }) as const;
export const required = (describe: string) => ({ type: "string", describe, demandOption: true }) as const;

export const GLOBAL_OPTIONS = {
  root: text("The contest's folder, if not around the working folder"),
  json: flag("Print JSON alone on stdout"),
};

export const sandboxOption = (fallback: SandboxMode) =>
  ({
    choices: SANDBOX_MODES,
    default: fallback,
    describe: "Whether solutions must run in a sandbox",
  }) as const;

export const CHALLENGE = "The challenge's id";

export const INPUT_OPTION = {
  ...text("The arguments as a JSON list, or a call where there are several functions"),
  demandOption: true,
} as const;
