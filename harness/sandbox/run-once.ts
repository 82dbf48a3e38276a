import { Confined } from "./confined.ts";
import type { Breach } from "./limits.ts";
import type { Confinement } from "./sandbox.ts";
import { Watchdog } from "./watchdog.ts";

const STDERR_BYTES = 8192;

export interface Finished {
  status: number;
  stdout: Buffer;
  /** Its beginning. */
  stderr: Buffer;
  breach: Breach | "output" | undefined;
}

/** Runs a script to its end, with no input. Its stdin stays open until `go` resolves, which with false ends it. */
export async function runOnce(
  confinement: Confinement,
  maxOutputBytes: number,
  go = Promise.resolve(true),
): Promise<Finished> {
  const confined = new Confined(confinement);
  const chunks: Buffer[] = [];
  let length = 0;
  let stderr: Buffer = Buffer.alloc(0);
  let breach: Finished["breach"];
  const halt = (cause: Finished["breach"]) => {
    breach ??= cause;
    void confined.stop();
  };
  const watchdog = new Watchdog(confined, halt);
  void go.then((isWanted) => {
    if (!isWanted) return confined.stop();
    watchdog.beginStep({ cpuMs: confinement.cpuSeconds * 1000, idleMs: confinement.cpuSeconds * 1000 });
    return void confined.stdin.end();
  });
  confined.stdout.on("data", (chunk: Buffer) => {
    length += chunk.length;
    if (length > maxOutputBytes) halt("output");
    else chunks.push(chunk);
  });
  confined.stderr.on("data", (chunk: Buffer) => {
    if (stderr.length < STDERR_BYTES) stderr = confined.withUsualPaths(Buffer.concat([stderr, chunk]));
  });
  const status = await confined.ended;
  watchdog.stop();
  if (confined.isOverMemory()) breach ??= "memory";
  await confined.stop();
  return { status, stdout: Buffer.concat(chunks), stderr: stderr.subarray(0, STDERR_BYTES), breach };
}
