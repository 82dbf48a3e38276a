// The keys of a file in catalogue/. A test holds each file to this schema, so that no command has to.
import * as v from "valibot";
import { INPUTS } from "../model/convention.ts";
import { VERDICTS } from "../model/verdict.ts";
import { ENCODINGS } from "./code-pages.ts";

const text = v.optional(v.string());
const words = v.optional(v.array(v.string()));
const yes = v.optional(v.literal(true));

const tool = v.strictObject({
  /** Names to look for on the PATH, best first. `{node}` is the Node that runs golf. */
  commands: v.array(v.string()),
  /** Arguments that make it print its version; the first version number counts. */
  version: words,
  /** Arguments that make it print the path of its real executable, for when the command is a shim. */
  locate: words,
  /** More commands that run this language, such as other implementations. No other language may start them. */
  otherCommands: words,
  /** Its folders in /usr/lib, /usr/libexec and /usr/share that are not named for its id or a command. A version may follow. */
  folders: words,
  /** Other paths that it needs outside its own prefix; a relative one is beside it. A last part may end in `*`. */
  mounts: words,
  /** It needs nothing of its prefix but the executable and the libraries that that is linked to. */
  standalone: yes,
  /** Other languages' commands that it starts. By default, those that the tool names, if it is a script. */
  starts: words,
  /** More of those, which only the compile step may start. */
  compilesWith: words,
  /** Other commands that must be on the PATH. */
  needs: words,
  /** Debian's packages. */
  apt: words,
  /** conda-forge's packages. A pin is the version of the first. */
  conda: words,
  /** Where in a conda environment the command is; by default `bin`. */
  condaFolder: text,
  /** A shell script that `golf install` runs last, in the new environment's folder. */
  afterInstall: text,
  /** How to get it, where neither has it. */
  install: text,
});

/** Shell scripts, in which `{tool}`, `{flags}`, `{source}`, `{built}`, `{args}` and `{memoryMiB}` are filled in. */
const program = v.strictObject({
  /** The source's name; by default `solution` with the first extension. */
  file: text,
  /** Runs once, and leaves a file `built` in its folder. */
  compile: text,
  /** Runs for each case. Without `{args}`, input comes on stdin alone. */
  run: v.string(),
  /** For a challenge that has no input. */
  runWithoutInput: text,
  /** In the order to try them. */
  inputs: v.optional(v.array(v.picklist(INPUTS))),
  /** The CPU time of a case that does almost nothing, which is not charged to the solution; by default 2. */
  startupMs: v.optional(v.number()),
  /** The tool takes its arguments as files to read, so a batch may come on stdin too. */
  argumentsAreFiles: yes,
});

/** A starter's `{body}` is `beforeReading`, a `read` for each parameter, and `print`; or else `batch`. */
const starter = v.strictObject({
  /** Where `read` and `batch` find the input. */
  input: v.picklist(INPUTS),
  /** Prints `{text}` as a line. */
  print: v.string(),
  /** Prints a number, and is neither a literal nor has one in quotes. It serves where `print` would break a challenge's rule. */
  printNumber: text,
  /** What stands for a character in `{text}`; by default a backslash goes before itself and `"`. */
  escapes: v.optional(v.record(v.string(), v.string())),
  beforeReading: text,
  /** Reads the parameter `{name}`, which is number `{position}` from 1, or `{index}` from 0. */
  read: text,
  readFirst: text,
  /** Does `{print}` for each case of a batch. */
  batch: v.string(),
  /** What goes around `{body}`. */
  program: text,
  note: text,
});

/** One of CodeMirror's modes; keywords, if strings and numbers are as in C; or a pattern for each kind of token. */
const editor = v.union([
  v.string(),
  v.strictObject({ keywords: v.string() }),
  v.strictObject({ tokens: v.record(v.string(), v.string()) }),
]);

/** Another way to run an answer that fails, which the report names if it passes so. Each costs a failure some time. */
const alternative = v.strictObject({
  /** A dialect. In that dialect itself, which inherits this list, it means the language that it is like. */
  language: text,
  /** Free flags to add. */
  flags: text,
  /** Tried after these verdicts; by default `wrong`, `error` and `compile-error`. */
  after: v.optional(v.array(v.picklist(VERDICTS))),
  /** Patterns that the source must match, and must not. */
  has: text,
  lacks: text,
});

/** Something that only newer versions have. If an answer ends in an error and fits both patterns, its report says so. */
const feature = v.strictObject({
  /** The first version that has it, and that can be pinned. */
  since: v.string(),
  /** It completes "It seems to need Python 3.12 or later, for …". */
  what: v.string(),
  /** Patterns for the source, and for the error. */
  has: text,
  says: text,
});

/** An answer to a challenge in testing/shapes/, written as golfers publish theirs. The build leaves these out. */
const shape = v.strictObject({
  challenge: v.string(),
  source: v.string(),
  flags: text,
  kind: v.optional(v.picklist(["function", "program"])),
});

/** A habit of golfers that some builds of a tool refuse. A program prints `ok`, and a function doubles an int. */
const idiom = v.strictObject({
  source: v.string(),
  kind: v.optional(v.picklist(["function", "program"])),
  /** A sentence that says which builds refuse it. */
  cause: v.string(),
});

export const definitionSchema = v.strictObject({
  name: v.string(),
  /** The language that this is a dialect of. Keys that are left out here are taken from it. */
  like: text,
  /** Its place in lists. Those without one follow, by id. */
  order: v.optional(v.number()),
  /** Without the dot. Stored submissions take the first. A shared one means the language that is listed first. */
  extensions: v.tupleWithRest([v.string()], v.string()),
  /** Other names for it, in lower case, as `--lang` or the header of a post may give them. */
  aliases: words,
  tool,
  program: v.optional(program),
  /** A folder in drivers/, for what data cannot say. */
  driver: text,
  /** Starting programs is what this language is for, so an answer may start other languages. */
  shell: yes,
  /** A pattern for the sources that this language only echoes, beyond numbers and JSON. They are no quines. */
  literal: text,
  /** Whether an answer can be a function. */
  functions: yes,
  /** Switches that cost nothing, once each. One-letter ones may be run together, as in `-pl`. */
  freeFlags: words,
  /** Free switches that take the rest of their word as a value, and so are free only at its end. */
  valueFlags: words,
  alternatives: v.optional(v.array(alternative)),
  features: v.optional(v.array(feature)),
  /** A file in code-pages/. A source is counted in it. */
  codePage: text,
  /** The form in which the tool reads a source that fits the page; by default it gets the file as it is. */
  encoding: v.optional(v.picklist(ENCODINGS)),
  /** A final newline never changes what a source does, so one that fails is not tried again with it. */
  freeForm: yes,
  /** What a function returns, in the language's own word, when it returns nothing. */
  nullWord: text,
  /** A pattern, in any letter case, for an error or stderr that means memory ran out. */
  outOfMemory: text,
  editor: v.optional(editor),
  /** Without it, the driver's folder has a starter.ts. */
  starter: v.optional(starter),
  /** A program that prints `ok`. */
  selfTest: text,
  /** A function that doubles an int, for `golf doctor`. */
  functionTest: text,
  idioms: v.optional(v.array(idiom)),
  /** `golf doctor` expects it on every machine, unless the contest lists its languages. */
  core: yes,
  shapes: v.optional(v.array(shape)),
});

export type Definition = v.InferOutput<typeof definitionSchema> & { id: string };
