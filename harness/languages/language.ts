import type { ProgramSyntax } from "../model/codec/program-input.ts";
import type { Dialect } from "../model/codec/reading.ts";
import type { Input, Output, StringForm, Style } from "../model/convention.ts";
import type { Io } from "../model/io.ts";
import type { Signature } from "../model/signature.ts";
import type { Type, Value } from "../model/type.ts";
import type { CodePage } from "./code-pages.ts";
import type { Definition } from "./definition.ts";

/** All that a language needs to know to plan how a source will run. */
export interface PlanInput {
  source: Buffer;
  /** The source as UTF-8, or else as Latin-1. */
  text: string;
  flags: string[];
  signatures: Signature[];
  /** The path of the language's tool, quoted for the shell. */
  tool: string;
  memoryMiB: number;
  /** Under `flexible`, a plan may list further `styles`. */
  io?: Io | undefined;
  /** The function that the golfer named. If the source defines it, it is among the entries that `load` reports. */
  entry?: string | undefined;
  /**
   * Set where many like sources follow one another, and any that passes is judged again. A driver may then be less careful
   * for the sake of speed, and may end a call with an error after this long.
   */
  screenMs?: number | undefined;
  /** Its results must be random, so nothing that usually differs from one start to the next may be fixed or shared. */
  isSampled?: boolean | undefined;
}

/** A script that prints what it compiles. Its sandbox has only these files, so no solution has a say in the result. */
export interface Prebuild {
  files: Record<string, string | Buffer>;
  compile: string;
}

/** docs/architecture.md gives the protocol that a driver speaks. */
interface Launch {
  /** Written into `$box`, the folder that the sandbox can read. */
  files: Record<string, string | Buffer>;
  /** Files that may hold only a part of the source. Like any that holds it whole, they are hidden from a quine. */
  sourceParts?: string[];
  /** The driver's own part of compiling. Its result is kept for other sources, and becomes the file `$box/prebuilt`. */
  prebuild?: Prebuild;
  /** A shell script, run once in a sandbox of its own. What it prints becomes the file `$box/built`. */
  compile?: string;
  /** A shell script that starts the driver. */
  start: string;
  /** What the driver reads first; by default the marker and a newline. */
  greeting?(marker: string): string;
  /** The request that loads the solution; by default `load`. */
  load?: string;
  /** Whether a second `load` gives a fresh state. If not, the driver is started again. */
  reloads?: boolean;
  /** No program opens /dev/stdout in this driver, so it can start without real pipes, which take time to make. */
  withoutPipes?: boolean;
}

export interface Call {
  /** An index into the entries that `load` reported. */
  entry: number;
  signature: number;
  style: Style;
  strings: StringForm;
  /** The outputs that could still be the solution's. The arguments need only be reported if `mutate` is among them. */
  outputs: readonly Output[];
  /** With `chars`, each string is already a list of characters, in `args` and in `types`. */
  args: readonly Value[];
  types: readonly Type[];
  /** If the result is a list, only this many of its first items are computed and reported. It may be endless. */
  take?: number | undefined;
}

export interface FunctionPlan extends Launch {
  kind: "function";
  /** The arguments, on one line. */
  encode(call: Call): string;
  /** Whether `encode` takes the type `bytes`. If not, it is given lists of ints. */
  hasBytes?: boolean;
  /** By default all three where there are several parameters. */
  styles?: readonly Style[];
  strings?: readonly StringForm[];
  /** What the runtime may take to compile a source as it loads it or first calls it. A quick look allows for it. */
  compilingMs?: number;
  /** Groups of outputs that one call can show together; by default return, stdout and mutate. */
  outputs?: readonly (readonly Output[])[];
  /** Takes over if this plan does not compile. */
  fallback?: FunctionPlan;
}

export interface ProgramPlan extends Launch {
  kind: "program";
  request(stdin: string | Uint8Array, argv: readonly string[]): string;
  /** The interpreter's start-up, which is not charged to each case. */
  startupMs: number;
  /** In the order to try them; by default all. */
  inputs?: readonly Input[];
  /** The tool takes its arguments as files to read, so a batch may come on stdin too. */
  argumentsAreFiles?: boolean;
  /** The source is run as text that prints itself, which is no quine. */
  isLiteral?: boolean;
  /** Takes over if this plan does not compile, or its driver answers `unfit`. */
  fallback?: ProgramPlan;
}

export type Plan = FunctionPlan | ProgramPlan;

export type Tool = Definition["tool"] & {
  /** The contest supplies it as a file, which is copied into the sandbox, so nothing is mounted for it. */
  shipped?: boolean;
  /** golf does not know which of the system's folders it needs, so it sees them all, but for any contest in them. */
  seesSystem?: boolean;
  install: string;
  /** The version that the contest asks for. */
  pin?: string;
};

export interface Bundle {
  script: Buffer;
  /** The files that went in, by path from the entry file's folder. */
  sources: Record<string, Buffer>;
}

export interface Bundler {
  /** Whether this file only runs once bundled. */
  isModule(extension: string, text: string): Promise<boolean>;
  bundle(file: string, source: Buffer): Promise<Bundle>;
}

/** The part of compiling that can be done before the source is known. */
export interface CompilerWarmUp {
  /** It serves a plan that has this `compile` script. */
  compile: string;
  files: Launch["files"];
  /** Does that part, waits for its stdin to end, and then does the rest, by when the plan's files are there too. */
  script: string;
}

/** What a definition cannot say as data. It is the export `driver` of drivers/NAME/driver.ts. */
export interface Driver extends Dialect {
  /** The ways that this source might run, likeliest first; by default as the definition's `program`. */
  plans?(given: PlanInput, definition: Definition): Plan[] | Promise<Plan[]>;
  /** A `start` script worth running before the source is known. */
  warmStart?(tool: string, memoryMiB: number): Pick<Launch, "files" | "start" | "withoutPipes">;
  warmCompiler?(tool: string): CompilerWarmUp;
  bundler?: Bundler;
  /** Whether a function can take and give this type; by default it can. If not, a source is taken as a program. */
  holds?(type: Type): boolean;
  /** How a program reads numbers and other values, where that is not as in JSON. */
  numbers?: ProgramSyntax;
}

export interface Language extends Omit<Definition, "outOfMemory" | "codePage">, Driver {
  tool: Tool;
  freeFlags: string[];
  /** Those of them that the contest lists, for a language that it defines. */
  ownFreeFlags?: string[];
  outOfMemory?: RegExp;
  codePage?: CodePage;
  plans(given: PlanInput): Plan[] | Promise<Plan[]>;
  /** Part of the fingerprint of verdicts, for a language that the contest defines. */
  definition?(): string;
}
