import type { Cache } from "../files/cache.ts";
import type { Language } from "../languages/language.ts";
import type { SandboxMode } from "../sandbox/modes.ts";

/** The folder whose code is run, as the layers below a contest know it. A `Contest` is one. */
export interface Workspace {
  root: string;
  cache: Cache;
  /** Whether its solutions, and its challenges' code, must run in a sandbox. */
  sandbox: SandboxMode;
  /** Every language that it knows, its own included. */
  languages: readonly Language[];
}
