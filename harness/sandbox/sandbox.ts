// What every way to confine a process tree provides. `Confined` does the part that they share.
import type { Box } from "./box.ts";
import type { Usage } from "./usage.ts";

/**
 * Limits the programs that a process tree can start or read. Of the system's command folders, it gets only those in
 * standard-commands.ts and the `allowed` ones.
 */
export interface Commands {
  /** Absolute paths. With each link comes the real file that it leads to. */
  allowed: readonly string[];
  /** Absolute paths that are closed even where a mount holds them. Starting one should end the tree as refusal.ts says. */
  refused: readonly string[];
}

/** What to run, and what it may see and use. */
export interface Confinement {
  sandbox: Sandbox;
  box: Box;
  /** For /bin/sh, in an empty writable folder. `$box` is the box, and `$isolated` is 1 if it sees only its own processes. */
  script: string;
  /** What it may read, beside the `baseMounts` and `commandFolders` of system-folders.ts. */
  mounts: readonly string[];
  /** Folders to hide even where a mount holds them. */
  masks: readonly string[];
  /** Without this, it may start any program that it can read. */
  commands?: Commands | undefined;
  /** Searched before the system's folders. */
  path?: readonly string[];
  memoryMiB: number;
  /** The size of its writable folder, where the usual one is too small. */
  scratchMiB?: number;
  /** A backstop for each process; the caller keeps the real time limits by watching `usage`. */
  cpuSeconds: number;
  /** Lets it open /dev/stdout and /dev/stderr, for a few milliseconds more at the start. */
  realPipes?: boolean;
}

/** How to start one process tree, and how to follow it. */
export interface Enclosure {
  /** Runs the command that is put after it. */
  prefix: string[];
  /** Shell commands that run inside, before the script. They set `$box` and `$isolated`. */
  prelude: string;
  /** Its writable folder, as it sees that. */
  home: string;
  /** The folder that `prefix` starts in. */
  cwd: string;
  /** Open files that `prefix` gets as descriptors 4 and up. They are closed once it has started. */
  descriptors: number[];
  /** Who starts it, if not this process's user. */
  uid?: number;
  /** Whether all its processes end with the first. If not, one may live on and hold the output open. */
  endsWhole: boolean;
  /**
   * A process group inside, to kill along with the first process. That one's death may reach the others only through a
   * process that waits for a core among them, and under a fork bomb that takes many seconds.
   */
  innerGroup?(): number | undefined;
  /** What the tree that began with this process uses. Nothing until it is set up, or on a system without /proc. */
  usage(pid: number): Usage | undefined;
}

export interface Sandbox {
  readonly kind: "bubblewrap" | "landlock" | "none";
  /** `workPath` is a free path, private to this run, and so is any that starts with it. */
  enclose(confinement: Confinement, workPath: string): Enclosure;
  /** For a sandbox whose folders are not really /box and /tmp: gives a process's output as if they were. */
  withUsualPaths?(output: Buffer): Buffer;
}
