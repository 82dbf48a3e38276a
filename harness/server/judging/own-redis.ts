import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { HarnessError } from "../../errors.ts";
import { writeAtomic } from "../../files/atomic.ts";
import { which } from "../../sandbox/which.ts";

/**
 * Starts a Redis that keeps nothing on disk, with a new password. Its URL is in `queueFile` for as long as it runs.
 * `ended` rejects if it stops by itself.
 */
export async function startOwnRedis({
  host,
  port,
  queueFile,
}: {
  host: string;
  port: number;
  queueFile: string;
}) {
  const program = which("redis-server");
  if (!program) throw new HarnessError("Redis is not installed (sudo apt-get install redis-server).");
  const password = randomBytes(24).toString("hex");
  // With - it reads its settings from stdin, which keeps the password off the command line.
  const child = spawn(program, ["-"], { cwd: tmpdir(), stdio: ["pipe", "pipe", "inherit"], detached: true });
  const exited = once(child, "close");
  const settings = {
    bind: host,
    port,
    requirepass: password,
    save: "",
    dbfilename: `golf-${process.pid}.rdb`,
  };
  const lines = Object.entries(settings).map(([key, value]) => `${key} ${JSON.stringify(String(value))}\n`);
  child.stdin.on("error", () => {}).end(lines.join(""));

  let said: string[] = [];
  const ready = new Promise<void>((resolve) =>
    createInterface({ input: child.stdout }).on("line", (line) => {
      said = [...said.slice(-1), line.replace(/^.*? [#*] /, "")];
      if (line.includes("Ready to accept")) resolve();
    }),
  );
  let isClosing = false;
  const ended = exited.then(([status, signal]) => {
    if (!isClosing)
      throw new HarnessError(`Redis ended (${signal ?? `exit status ${status}`}): ${said.join(" ")}`);
  });
  process.on("exit", () => child.kill());
  await Promise.race([ready, ended]);

  const address = `${host.includes(":") ? `[${host}]` : host}:${port}`;
  writeAtomic(queueFile, `redis://:${password}@${address}\n`, { mode: 0o600 });
  process.on("exit", () => rmSync(queueFile, { force: true }));
  return {
    label: `redis://${address}`,
    ended,
    async close(): Promise<void> {
      isClosing = true;
      child.kill();
      await ended;
    },
  };
}
