// Under sudo, and in a container, golf is root in a folder that is someone else's. What it makes there is theirs too,
// or they could neither read a private file nor remove a folder.
import { lchownSync, mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isInside } from "./inside.ts";

export function giveToFolderOwner(path: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(path));
  if (uid === 0) return;
  try {
    lchownSync(path, uid, gid);
  } catch {
    // Some shared and network disks decide the owner themselves.
  }
}

/** Makes a folder, and those above it. Gives whether it was missing. */
export function makeFolder(folder: string, mode = 0o777): boolean {
  const first = mkdirSync(folder, { recursive: true, mode });
  if (first === undefined) return false;
  const made: string[] = [];
  for (let path = resolve(folder); isInside(path, resolve(first)); path = dirname(path)) made.unshift(path);
  made.forEach(giveToFolderOwner);
  return true;
}
