// All that the judge knows of what runs a solution. `runner/` does it with drivers in sandboxes, and the tests with a script.

import type { Language, Plan, PlanInput } from "../languages/language.ts";
import type { Io } from "../model/io.ts";
import type { Limits } from "../model/limits.ts";
import type { Signature } from "../model/signature.ts";
import type { LimitBreach, Meter, RequestAllowance } from "./limits.ts";
import type { Reply } from "./protocol.ts";

/** A source, and what it is run with. */
export interface Code {
  language: Language;
  source: Uint8Array;
  flags: string;
}

/** A run of requests. A session may send them ahead of their replies. */
export interface Exchange {
  count: number;
  request(index: number): string;
  /** Returns false to stop. That ends the session if it has sent a later request already. */
  onReply(index: number, reply: Reply): boolean;
  allowance: RequestAllowance;
  meter?: Meter;
  /** Called again and again while this request is slow. */
  onSlow?(index: number): void;
}

/** What is only known of a session once it has ended. */
export interface Remains {
  /** The end of what it wrote there. */
  stderr: Uint8Array;
  /** Whether the language said, on stderr, that it had run out of memory. */
  ranOutOfMemory: boolean;
}

/** One loaded solution, which answers requests until it ends. Nothing that it says is trusted. */
export interface Session {
  readonly alive: boolean;
  /** A session that ends meanwhile still answers the request that it was on. */
  exchange(exchange: Exchange): Promise<void>;
  /** Stops the exchange under way, as if `onReply` had returned false. */
  cancel(): void;
  /** Lets it end by itself. */
  drain(): Promise<Remains>;
  stop(): Promise<void>;
}

/** Why a source could not be made ready to call. */
export interface LoadFailure extends Pick<Reply, "isUnexplained"> {
  /** Whether it failed as source, or once it ran. */
  phase: "compile" | "run";
  message: string;
  stderr?: string;
  breach?: LimitBreach;
  /** What it had printed when it broke that limit. */
  printed?: Uint8Array;
}

export type Opened<Kind extends Session = Session> = { session: Kind } | { failure: LoadFailure };

export interface OpenOptions {
  /** The time for running the source's top level; `caseMs` by default. */
  stepMs?: number;
  /** Use a session that has run nothing else. */
  isolated?: boolean;
  /** Called while the source's top level is slow. */
  onSlow?(): void;
}

/** A source under one plan: as a function, or as a program. */
export interface Executable {
  readonly plan: Plan;
  readonly language: Language;
  readonly limits: Limits;
  /** The names of the source's functions, once it has been opened. */
  readonly entries: readonly string[];
  /** Whether any of its sessions was ended for starting another language. */
  readonly startedOtherLanguage?: boolean;
  /** Starts compiling, so that it overlaps with other work. */
  prepare(): void;
  /** A session with the source loaded. */
  open(options?: OpenOptions): Promise<Opened>;
  /** Keeps a session for the next `open`, which loads the source again if it is `used`. */
  release(session: Session, state: "loaded" | "used"): void;
  /** Moves on from a plan whose driver answered `unfit`. False if that plan has no fallback. */
  fallBackFrom(plan: Plan): boolean;
}

/** How some source is going to be called. */
export interface CallOptions {
  signatures: readonly Signature[];
  limits: Limits;
  /** The name of the function to call, where it is known. */
  entry?: string;
  io?: Io;
  /** Keep the code from reading its own file. A program can then be run only once. */
  hidesSource?: boolean;
  screenMs?: PlanInput["screenMs"];
  isSampled?: PlanInput["isSampled"];
}

/** The place where solutions run. */
export interface Host {
  /** What every report should say about it. */
  readonly notices: string[];
  /** How many sessions are worth running at once. */
  readonly lanes: number;
  /**
   * Lends `work` an executable for each plan of the source, likeliest first, and ends their sessions afterwards.
   * `planFor` gives more, for other signatures.
   */
  withExecutables<Result>(
    code: Code,
    options: CallOptions,
    work: (
      executables: Executable[],
      planFor: (signatures: readonly Signature[]) => Promise<Executable[]>,
    ) => Promise<Result>,
  ): Promise<Result>;
  /** The version of the language's tool here. */
  versionOf(language: Language): Promise<string>;
  /** Throws if the language itself is broken here. */
  selfTest(language: Language): Promise<void>;
  /** Whether the language is known to work under `hidesSource`. Some interpreters open a source twice. */
  canHideSource(language: Language): Promise<boolean>;
}
