// A change is tried on a copy first, where a mistake costs nothing.

import { constants, copyFileSync, lstatSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "../../errors.ts";
import { writeFailure } from "../../files/atomic.ts";
import { privateFolder } from "../../files/cache.ts";
import { makeFolder } from "../../files/folder-owner.ts";
import { isInside } from "../../files/inside.ts";
import { isAbandoned, OWNER } from "../../files/owner.ts";
import { entriesOf } from "../../files/read.ts";

/** No backup holds the cache, and `filesAt` passes over a name that starts with a dot. */
const COPIES = "cache/.copies";
/** A link may lead to a folder that holds it. */
const MAX_DEPTH = 8;

/** The files at or under a path from the root. Links are followed, except those that a golfer may have made. */
export function filesAt(root: string, path: string): string[] {
  const stats = (path.startsWith("solutions/") ? lstatSync : statSync)(join(root, path), {
    throwIfNoEntry: false,
  });
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
  if (path.split("/").length > MAX_DEPTH) return [];
  return entriesOf(join(root, path)).flatMap(({ name }) =>
    name.startsWith(".") || name === "node_modules" ? [] : filesAt(root, `${path}/${name}`),
  );
}

function copyFile(from: string, to: string): void {
  try {
    makeFolder(dirname(to));
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
  } catch (error) {
    // A running server may have removed it since it was listed.
    if (codeOf(error) !== "ENOENT") throw writeFailure(to, error);
  }
}

/** Lends `work` a folder with a copy of these paths. It holds no link, so nothing that is written there reaches the contest. */
export async function withScratchCopy<Result>(
  root: string,
  paths: readonly string[],
  work: (copy: string) => Promise<Result>,
): Promise<Result> {
  const parent = join(privateFolder(root), COPIES);
  makeFolder(parent);
  for (const { name } of entriesOf(parent))
    if (isAbandoned(name)) rmSync(join(parent, name), { recursive: true, force: true });
  const copy = mkdtempSync(join(parent, `${OWNER}-`));
  try {
    makeFolder(join(copy, "challenges"));
    for (const path of paths.filter((each) => isInside(join(copy, each), copy)))
      for (const file of filesAt(root, path)) copyFile(join(root, file), join(copy, file));
    return await work(copy);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
