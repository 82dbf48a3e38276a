import { randomBytes } from "node:crypto";
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, HarnessError, messageOf } from "../errors.ts";
import { giveToFolderOwner, makeFolder } from "./folder-owner.ts";
import { requireLocksHeld } from "./held-locks.ts";

export interface WriteOptions {
  mode?: number;
  /** False for a file that can be made again, which need not wait for the disk. */
  durable?: boolean;
}

export function writeFailure(file: string, error: unknown): HarnessError {
  const isFull = codeOf(error) === "ENOSPC" || codeOf(error) === "EDQUOT";
  return new HarnessError(
    `Cannot write ${file}: ${isFull ? "the disk is full. Free some space and try again" : messageOf(error)}.`,
  );
}

function syncFolder(folder: string): void {
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Leaves the old content or the new, never a part. write-file-atomic and atomically both ignore a short write,
 * so on a nearly full disk they would put a cut file in place of a good one.
 */
export function writeAtomic(file: string, content: string | Uint8Array, options: WriteOptions = {}): void {
  const { mode = 0o666, durable = true } = options;
  const folder = dirname(file);
  const draft = join(folder, `.${basename(file).slice(0, 50)}.${randomBytes(4).toString("hex")}.tmp`);
  let drafted = false;
  try {
    makeFolder(folder);
    drafted = true;
    writeFileSync(draft, content, { mode, flag: "wx", flush: durable });
    giveToFolderOwner(draft);
    requireLocksHeld();
    renameSync(draft, file);
    if (durable) syncFolder(folder);
  } catch (error) {
    if (drafted) rmSync(draft, { force: true });
    throw error instanceof HarnessError ? error : writeFailure(file, error);
  }
}

/** Removes a file or a folder, if it is there. Like `writeAtomic`, it refuses if this process has lost a lock. */
export function removePath(path: string): void {
  requireLocksHeld();
  rmSync(path, { recursive: true, force: true });
}

/** The same for a move. */
export function movePath(from: string, to: string): void {
  requireLocksHeld();
  renameSync(from, to);
}

export const jsonText = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export function writeJson(file: string, value: unknown, options?: WriteOptions): void {
  writeAtomic(file, jsonText(value), options);
}
