// What passes between a playable page, its isolated frame, and the workers in that frame.

/** What a worker starts with, by name: the bytes of the files that it needs, and whatever an earlier one shared. */
export type WorkerFiles = Record<string, unknown>;

/** The frame answers each `ping`, and nothing else. */
export type FrameOrder =
  | { kind: "define"; name: string; script: string; files: WorkerFiles }
  | { kind: "start"; name: string; id: number; port: MessagePort }
  | { kind: "stop"; id: number }
  | { kind: "ping" };

/** A worker's first message on its port. No solution has run yet, so it can be trusted. */
export type Greeting = { isReady: true } | { isReady: false; cause: string };

/** One session of a solution. */
export interface Launch {
  kind: "function" | "program";
  source: Uint8Array;
  hidesSource: boolean;
  memoryMiB: number;
  /** For one request. */
  outputBytes: number;
}

/** The requests are the lines of docs/architecture.md. */
export type ToDriver =
  { kind: "begin"; launch: Launch } | { kind: "ask"; requests: string[] } | { kind: "end" };

/** What a solution has written since the last message. */
export interface Written {
  stdout?: Uint8Array;
  stderr?: Uint8Array;
}

/** Plain text is a reply with nothing written. Most are, and it is much the quickest to send. */
export type FromDriver =
  | string
  | ({ kind: "written" } & Written)
  | ({ kind: "reply"; line: string } & Written)
  | { kind: "ended"; isReusable: boolean };

/** How much of the end of a session's stderr is kept. */
export const STDERR_BYTES = 4096;
