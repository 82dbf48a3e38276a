import type { Comparison } from "../challenge/compare.ts";
import type { KindName } from "../challenge/kinds/index.ts";
import type { Io } from "../model/io.ts";
import type { Limits } from "../model/limits.ts";
import type { Value } from "../model/type.ts";
import type { Files } from "../scaffold/files.ts";

export interface WrittenSignature {
  params: { name: string; type: string }[];
  returns: string;
}

/** As challenge.json has it. */
export type WrittenDefinition = (
  | WrittenSignature
  | { functions: (WrittenSignature & { name: string })[] }
) & {
  title: string;
  source?: string | undefined;
  tags?: string[];
  kind?: KindName;
  separator?: string | undefined;
  dialects?: string[];
  defaultFlags?: Record<string, string>;
  compare?: Comparison | undefined;
  io?: Io | undefined;
  limits?: Partial<Limits> | undefined;
};

export type Outcome = { expected: Value } | { error: true };

export type WrittenCase = ({ input: Value[] } | { call: string }) & Outcome & { note?: string };

/** A solution that comes with a challenge. */
export interface ExampleSolution {
  /** Its place in the source. */
  path: string;
  /** For its file, without the extension. */
  name: string;
  /** With the dialect where it needs one, as in `python2.py`. */
  extension: string;
  source: string;
  /** A `failing` one may give right answers, and only crash or break a limit. */
  claim: "right" | "wrong" | "failing";
}

/**
 * The checker's file and its text, or why the source's own checker cannot become one. `isHeld` marks the cases, visible then
 * hidden, whose answers the checker must hold itself.
 */
export type CheckerSource = { file: string; source(isHeld: boolean[]): string } | { obstacle: string };

export type ImportedChecker = { path: string } & CheckerSource;

/** A challenge read from another format. Nothing is written yet. */
export interface Imported {
  /** What the source calls itself. */
  name: string;
  definition: WrittenDefinition;
  /** Markdown, without the title. */
  statement: string;
  cases: WrittenCase[];
  hidden: WrittenCase[];
  files?: Files;
  /** Code from the source. It is tried before it is kept. */
  checker?: ImportedChecker | undefined;
  solutions?: ExampleSolution[];
  /** One line for each thing that was left out or changed on the way. */
  notCarried: string[];
  /** Not counting those that the source itself has withdrawn. */
  casesLeftOut: number;
}

export interface ImportOptions {
  /** The id that the challenge will have, if one was chosen. */
  id?: string | undefined;
  property?: string | undefined;
  hole?: string | undefined;
}

/** A challenge that its format has, and that golf could not judge rightly. */
export interface LeftOut {
  id: string;
  title: string;
  reason: string;
}

/** What a folder holds. A source's `path` names it in messages. */
export interface Found {
  sources: { path: string; read(): Imported | Promise<Imported> }[];
  left?: LeftOut[];
}

export const NO_STATEMENT = "The task is shown by its examples.";
