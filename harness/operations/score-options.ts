import type { Verdict } from "../model/verdict.ts";
import type { SandboxMode } from "../sandbox/modes.ts";

export interface ScoreOptions {
  /** Trust no stored verdict. */
  rejudge?: boolean;
  /** Write nothing. */
  check?: boolean;
  /** `required` by default. It is only looked for when there is something to judge. */
  sandbox?: SandboxMode;
  onProgress?(done: number, total: number): void;
  /** Called as each entry starts on the final cases. */
  onFinalProgress?(file: string, done: number): void;
}

export interface VerdictChange {
  file: string;
  /** Null for a new file. */
  from: Verdict | null;
  to: Verdict;
  reason?: string;
}
