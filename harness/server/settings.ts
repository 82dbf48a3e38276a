import type { SandboxMode } from "../sandbox/modes.ts";
import type { Log } from "./log.ts";

export const DEFAULT_HOST = "127.0.0.1";
export const DEFAULT_PORT = 8080;
/** At least two, so that one golfer's slow solution cannot hold up everyone else. */
export const SLOT_RANGE = { min: 2, max: 256 };

export interface ServerSettings {
  host: string;
  port: number;
  sandbox: SandboxMode;
  slots: number;
  joinCode?: string;
  /** Where browsers reach it, if a container or a proxy makes that differ from where it listens. */
  publicUrl?: string;
  /** A Redis URL. Without it, this machine judges. */
  queue?: string;
  /** Whether the last X-Forwarded-For address is the client's. */
  proxy?: boolean;
  log: Log;
}

export interface RunningServer {
  url: string;
  joinCode: string;
  /** The sign-in link to the console. It holds the organiser's token. */
  consoleUrl: string;
  organiserToken: string;
  /** Where other machines can reach it, if it listens on every interface. */
  addresses: string[];
  close(): Promise<void>;
}
