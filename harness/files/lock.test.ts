import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../testing/contest.ts";
import { writeAtomic } from "./atomic.ts";
import { withLock } from "./lock.ts";
import { PLACE } from "./owner.ts";

// It blocks its event loop from taking the lock until its stdin ends.
const STALLED_HOLDER = `
import { readFileSync, writeSync } from "node:fs";
import { writeAtomic } from "./atomic.ts";
import { withLock } from "./lock.ts";
withLock(".", "board", () => {
  writeSync(1, "holding");
  readFileSync(0);
  writeAtomic("data", "A");
}).catch((error) => {
  writeSync(1, error.message);
  process.exit(3);
});`;

/** Starts a process A that holds the lock, and dates the lock back as if A had been silent for a minute. */
async function stalledHolder() {
  const root = tempFolder();
  const stdin = { contents: STALLED_HOLDER, resolveDir: import.meta.dirname };
  const outfile = join(root, "a.cjs");
  buildSync({ stdin, bundle: true, platform: "node", mainFields: ["module", "main"], outfile });
  const child = spawn(process.execPath, ["a.cjs"], { cwd: root });
  onTestFinished(() => child.kill("SIGKILL"));
  const [said] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
  expect(String(said)).toBe("holding");
  await expectHeld(root);
  const past = new Date(Date.now() - 60_000);
  utimesSync(join(root, ".golf/board.lock"), past, past);
  return { root, child, ended: once(child, "close"), data: join(root, "data") };
}

const expectHeld = (root) =>
  expect(withLock(root, "board", () => {}, { patienceMs: 200 })).rejects.toThrow("Cannot take the lock");

test("B takes over from a killed A, and C waits for B", async () => {
  const { root, child, ended, data } = await stalledHolder();
  child.kill("SIGKILL");
  await ended;
  await withLock(root, "board", async () => {
    await expectHeld(root);
    writeAtomic(data, "B");
  });
  expect(await withLock(root, "board", () => readFileSync(data, "utf8"))).toBe("B");
});

test("a stalled A that lost the lock to B neither writes nor frees it for C", async () => {
  const { root, child, ended, data } = await stalledHolder();
  await withLock(root, "board", async () => {
    const said = once(child.stdout, "data");
    child.stdin.end();
    expect(String(await said)).toContain("Another process took over the lock");
    await ended;
    expect(existsSync(data)).toBe(false);
    await expectHeld(root);
    writeAtomic(data, "B");
  });
  expect(readFileSync(data, "utf8")).toBe("B");
});

test("a stalled holder carries on if nobody took its lock", async () => {
  const { root, child, ended, data } = await stalledHolder();
  child.stdin.end();
  expect(await ended).toEqual([0, null]);
  expect(readFileSync(data, "utf8")).toBe("A");
  expect(existsSync(join(root, ".golf/board.lock"))).toBe(false);
});

test("a note that an earlier release left beside the lock does not break it", async () => {
  const root = tempFolder();
  await withLock(root, "board", async () => {
    writeFileSync(join(root, `.golf/board.held.${PLACE}.${2 ** 22 + 1}`), "");
    await expectHeld(root);
  });
});
