import { randomUUID } from "node:crypto";
import { mkdirSync, rmdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, HarnessError } from "../errors.ts";
import { writeFailure } from "./atomic.ts";
import { privateFolder } from "./cache.ts";
import { heldLocks } from "./held-locks.ts";
import { readIfPresent } from "./read.ts";
import { finishPending } from "./transaction.ts";

/** A holder touches its lock every `update` ms. One left untouched for `stale` ms may be taken over. */
const TIMES = { update: 1000, stale: 10_000 };
const PATIENCE_MS = 300_000;

/**
 * Gives the function that releases the lock, or nothing if another holds it.
 * proper-lockfile reports a takeover from a timer, which is too late for a holder that was stalled. So each holder
 * signs a file beside the lock, and neither writes nor removes the lock once its signature is gone.
 */
async function tryLock(path: string): Promise<(() => void) | undefined> {
  const { default: lockfile } = await import("proper-lockfile");
  const [signatureFile, signature] = [`${path}.holder`, randomUUID()];
  let release: (() => void) | undefined;
  const lock = { path, isLost: () => !release || readIfPresent(signatureFile)?.toString() !== signature };
  let isSigned = false;
  const removeLock = () => {
    if (isSigned && lock.isLost()) return;
    rmSync(signatureFile, { force: true });
    rmdirSync(path);
  };
  try {
    // The library knows a lock by its first argument, so two calls in this process must not share one.
    release = lockfile.lockSync(signature, {
      ...TIMES,
      lockfilePath: path,
      realpath: false,
      fs: { mkdirSync, statSync, utimesSync, rmdirSync: removeLock },
      onCompromised() {
        release = undefined;
      },
    });
    writeFileSync(signatureFile, signature);
  } catch (error) {
    release?.();
    if (codeOf(error) === "ELOCKED") return undefined;
    throw writeFailure(path, error);
  }
  isSigned = true;
  heldLocks.add(lock);
  return () => {
    heldLocks.delete(lock);
    release?.();
  };
}

/** Runs `work` while no other process, or other call in this one, holds the contest's lock of this name. */
export async function withLock<Result>(
  root: string,
  name: string,
  work: () => Result | Promise<Result>,
  { patienceMs = PATIENCE_MS, signal }: { patienceMs?: number; signal?: AbortSignal } = {},
) {
  const path = join(privateFolder(root), `${name}.lock`);
  const deadline = Date.now() + patienceMs;
  let release = await tryLock(path);
  while (!release) {
    if (Date.now() > deadline) throw new HarnessError(`Cannot take the lock ${path}: it is still held.`);
    signal?.throwIfAborted();
    await sleep(15 + Math.random() * 60);
    release = await tryLock(path);
  }
  try {
    // The last holder may have been killed in the middle of a change.
    finishPending(root);
    return await work();
  } finally {
    release();
  }
}
