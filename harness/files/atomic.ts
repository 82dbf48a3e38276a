import { randomBytes } from "node:crypto";
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, HarnessError, messageOf } from "../errors.ts";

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
    mkdirSync(folder, { recursive: true });
    drafted = true;
    writeFileSync(draft, content, { mode, flag: "wx", flush: durable });
    renameSync(draft, file);
    if (durable) syncFolder(folder);
  } catch (error) {
    if (drafted) rmSync(draft, { force: true });
    throw writeFailure(file, error);
  }
}

export const jsonText = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export function writeJson(file: string, value: unknown, options?: WriteOptions): void {
  writeAtomic(file, jsonText(value), options);
}
