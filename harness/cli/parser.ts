import type { Argv, FallbackCompletionFunction } from "yargs";
import yargs from "yargs/yargs";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../errors.ts";
import { didYouMean } from "../text/suggest.ts";
import { type Command, GLOBAL_OPTIONS, type Globals } from "./command.ts";
import { COMMANDS } from "./commands.ts";

// yargs would take a lone - for an option, and a value that starts with one for the next option.
const STDIN = "\0stdin";

function escapeDashes(words: string[]): string[] {
  return words.flatMap((word, index) => {
    if (words[index - 1] === "--flags") return [];
    if (word === "--flags" && index + 1 < words.length)
      return words[index + 1] ? [`--flags=${words[index + 1]}`] : [];
    return [word === "-" ? STDIN : word];
  });
}

const restoreDash = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(restoreDash) : value === STDIN ? "-" : value;

function usageError(complaint: string, help: string, program: string): InputError {
  const unknown = /^Unknown arguments?: ([^,]+)/.exec(complaint)?.[1];
  const options = help.match(/(?<=^ +(-\w, )?)--[\w-]+/gm) ?? [];
  const advice = (unknown && didYouMean(`--${unknown}`, options)) || ` See ${program} --help.`;
  const sentence = complaint
    .replace(/\s*\n\s*/g, " ")
    .replace(/^Not enough non-option arguments.*/, "An argument is missing");
  return new InputError(`${sentence}.${advice}`);
}

/** `program` is what stands before these words on the command line. */
function parserOf(program: string, words: string[]): Argv<Globals> {
  return yargs(escapeDashes(words))
    .scriptName(program)
    .detectLocale(false)
    .version(manifest.version)
    .alias("help", "h")
    .wrap(Math.min(110, process.stdout.columns || 110))
    .parserConfiguration({ "parse-positional-numbers": false, "dot-notation": false })
    .options(GLOBAL_OPTIONS)
    .middleware((args) => {
      for (const [key, value] of Object.entries(args)) {
        const isRepeated =
          Array.isArray(value) && words.filter((word) => word.split("=")[0] === `--${key}`).length > 1;
        if (isRepeated) throw new InputError(`--${key} is given twice. Give it once.`);
        args[key] = restoreDash(value);
      }
    })
    .strict()
    .exitProcess(false)
    .fail((complaint, error, usage) => {
      if (error && error.name !== "YError") throw error;
      throw usageError(complaint, String(usage.help()), program);
    });
}

/** Loads one command only. It is yargs's default command, since yargs lays out the help text of any other on every run. */
function parserOfOne(name: string, { usage, summary, options, run }: Command, words: string[]) {
  // The help text of a default command leaves out which of its arguments are required.
  if (words.includes("--help") || words.includes("-h"))
    return parserOf("golf", [name, ...words]).command(usage, summary, options, run);
  return parserOf(`golf ${name}`, words).usage(usage.replace(name, "$$0"), summary, options, run);
}

/** For the help text, for completions, and for options that stand before the command's name. */
async function parserOfAll(words: string[]) {
  const parser = parserOf("golf", words.length ? words : ["--help"]).demandCommand(1, "Name a command");
  for (const load of Object.values(COMMANDS)) {
    const { usage, summary, options, run } = (await load()).default;
    parser.command(usage, summary, options, run);
  }
  const { completionsFor } = await import("./completion.ts");
  // The shell's script passes --get-yargs-completions and the command's own name first.
  const own = completionsFor(words.slice(2));
  const complete: FallbackCompletionFunction = (_word, _args, usual, done) => (own ? done(own) : usual());
  return parser.completion("completion", "Print a completion script for bash or zsh", complete);
}

/** Runs the command that these words name. */
export async function parse(words: string[]): Promise<void> {
  const [name = "", ...rest] = words;
  const command = Object.hasOwn(COMMANDS, name) ? (await COMMANDS[name]?.())?.default : undefined;
  if (/^[^-]/.test(name) && !command && name !== "help" && name !== "completion") {
    throw new InputError(
      `Unknown command "${name}".${didYouMean(name, Object.keys(COMMANDS)) || " See golf --help."}`,
    );
  }
  await (command ? parserOfOne(name, command, rest) : await parserOfAll(words)).parseAsync();
}
