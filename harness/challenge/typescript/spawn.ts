import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { LATE_OPTIMISING, QUICK_START } from "../../files/quick-node.ts";
import mainScript from "./main.ts?script";
import { CHANNEL } from "./wire.ts";

export const NEEDED_TO_JUDGE = ["reference.ts", "generate.ts", "check.ts", "formats.ts"];

const children = new Set<ChildProcess>();

function killAll(): void {
  for (const child of children) child.kill("SIGKILL");
}

/** Nothing if the process could not be started. */
export const channelOf = (child: ChildProcess) => child.stdio?.[CHANNEL] as Socket | undefined;

/** A process for a challenge's code. It never keeps this one alive, and ends with it. */
export function startChild(): ChildProcess {
  // The first would apply to this process too, and the second triples the time that Node takes to start.
  const { NODE_OPTIONS: _options, NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
  const child = spawn(process.execPath, [...QUICK_START, ...LATE_OPTIMISING, "-e", mainScript], {
    env,
    // Our stdout may be carrying JSON, so all that the code prints goes to stderr.
    stdio: ["ignore", 2, 2, "pipe"],
    // Ctrl-C must not look like a fault of the challenge to a server that is finishing its work.
    detached: true,
  });
  child.unref();
  // A failure to send shows as the exit or the error that caused it.
  channelOf(child)
    ?.on("error", () => {})
    .unref();
  if (children.size === 0) process.once("exit", killAll);
  children.add(child);
  const forget = () => children.delete(child) && children.size === 0 && process.off("exit", killAll);
  return child.on("exit", forget).on("error", forget);
}
