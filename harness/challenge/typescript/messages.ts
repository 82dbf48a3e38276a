// What passes between the harness and the process that runs a challenge's TypeScript.
import type { CallTree } from "../../model/signature.ts";
import type { Claimant, SourceText } from "../own-code.ts";

export interface CaseCall {
  input: readonly unknown[];
  tree?: CallTree;
  output?: unknown;
  expected?: unknown;
}

export type Operation =
  | { name: "load" | "listFormats" }
  | { name: "generate"; state: Uint8Array; count: number }
  | { name: "solve" | "validate" | "draw" | "outcomes"; calls: CaseCall[] }
  | { name: "check"; calls: CaseCall[]; claimant: Claimant }
  | { name: "variants"; source: SourceText }
  | { name: "score"; source: SourceText; size: number; calls: CaseCall[] }
  | { name: "convert"; calls: CaseCall[]; format: string };

export interface CodeRequest {
  label: string;
  /** The compiled file, on the first request for it. */
  script?: string;
  /** For one call. */
  limitMs: number;
  operation: Operation;
}

export type CodeResponse =
  | { kind: "working" }
  | { kind: "done"; results: unknown[] }
  /** `what` follows the file's name in a sentence, and `index` is the call that it happened in. */
  | { kind: "failed"; what: string; index?: number };

/** Sends a request to wherever the code runs, and gives how it ended. */
export type AskCode = (request: Required<CodeRequest>) => Promise<Exclude<CodeResponse, { kind: "working" }>>;
