import { randomBytes } from "node:crypto";
import { createWriteStream, lstatSync, openSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { withPeopleLock } from "../../contest/people/lock.ts";
import { withBoardLock } from "../../contest/publish.ts";
import { HarnessError, InputError, isForeseen } from "../../errors.ts";
import { writeArchive } from "../../files/archive.ts";
import { writeFailure } from "../../files/atomic.ts";
import { giveToFolderOwner } from "../../files/folder-owner.ts";
import { requireLocksHeld } from "../../files/held-locks.ts";
import { isInside } from "../../files/inside.ts";
import { contestEntries } from "./entries.ts";

export interface BackupOptions {
  /** Replace a file that is there. */
  force?: boolean;
  signal?: AbortSignal;
}

export interface BackupReport {
  file: string;
  bytes: number;
  notices: string[];
}

function requireRoom(root: string, file: string, force: boolean): void {
  const folder = dirname(resolve(file));
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${dirname(file)}: no such folder. Make it, or name another place.`);
  if (isInside(realpathSync(folder), root))
    throw new InputError(
      `${file} is inside the contest, where git would take its secrets and each backup would hold the last. Name a place outside, such as ../${basename(file)}.`,
    );
  const present = lstatSync(file, { throwIfNoEntry: false });
  if (file.endsWith("/") || (present && !present.isFile()))
    throw new InputError(`${file}: this is not a plain file. Name one, such as contest.tgz.`);
  if (present && !force) throw new InputError(`${file} already exists. Name another file, or add --force.`);
}

/**
 * Copies a contest to a gzipped tar, as it is at one moment. Under the two locks no verdict is stored and nobody joins.
 * Submissions still arrive, and one that has been acknowledged stays in the inbox until its verdict is stored.
 */
export async function backup(
  folder: string,
  file: string,
  options: BackupOptions = {},
): Promise<BackupReport> {
  const { force = false, signal } = options;
  const root = realpathSync(folder);
  requireRoom(root, file, force);
  const draft = join(dirname(file), `.golf-backup.${randomBytes(4).toString("hex")}.tmp`);
  const notices: string[] = [];
  async function copy(): Promise<void> {
    const out = createWriteStream(draft, { fd: openSync(draft, "wx", 0o600), flush: true });
    await writeArchive(contestEntries(root, notices), out, signal);
    requireLocksHeld();
  }
  try {
    await withBoardLock({ root }, () => withPeopleLock(root, copy));
    giveToFolderOwner(draft);
    // Another backup may have taken the name meanwhile.
    requireRoom(root, file, force);
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    if (signal?.aborted) throw new HarnessError(`The backup was stopped, and ${file} was not written.`);
    throw isForeseen(error) ? error : writeFailure(file, error);
  }
  return { file: resolve(file), bytes: statSync(file).size, notices };
}
