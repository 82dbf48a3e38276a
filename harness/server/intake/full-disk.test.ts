import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { which } from "../../sandbox/which.ts";
import { makeContest, readJson, tempFolder } from "../../testing/contest.ts";
import { startServer } from "../../testing/server.ts";
import { lacksSandbox } from "../../testing/tools.ts";

/** A disk of 1 MiB in memory, reached through the process that has it mounted. */
async function smallDisk() {
  const folder = tempFolder();
  const mount = ["--dev-bind", "/", "/", "--size", "1048576", "--tmpfs", folder];
  const holder = spawn(which("bwrap"), [...mount, "sh", "-c", "echo $$; read _"]);
  onTestFinished(() => void holder.stdin.end());
  return `/proc/${String(await once(holder.stdout, "data")).trim()}/root${folder}`;
}

test.skipIf(lacksSandbox)("on a full disk, a submission is either refused or kept", async () => {
  const root = await smallDisk();
  cpSync(makeContest(), root, { recursive: true });
  const server = await startServer(tempFolder(), ["--root", root, "--sandbox", "off"]);
  const filler = join(root, "filler");
  const source = `(a,b)=>a+b//${"x".repeat(6000)}`;
  await server.submit(await server.join("ada"), "add", "js", source);
  const statuses = new Set();
  for (const pages of [0, 2, 3, 4, 5, 6, 7, 8, 40]) {
    const token = await server.join(`g${pages}`);
    expect(() => writeFileSync(filler, Buffer.alloc(2 ** 20))).toThrow("ENOSPC");
    truncateSync(filler, statSync(filler).size - pages * 4096);
    const { status } = await server.submit(token, "add", "js", source);
    statuses.add(status);
    expect(readJson(root, "scoreboard.json").golfers).not.toEqual([]);
    expect((await server.request("/api/scoreboard")).status).toBe(200);

    rmSync(filler);
    const freed = new Date().toISOString();
    const { json } = await server.submit(token, "add", "js", source);
    expect([json.rank, json.submitted < freed]).toEqual([1, status !== 500]);
  }
  expect(statuses).toEqual(new Set([500, 503, 200]));
  await server.stop();
});
