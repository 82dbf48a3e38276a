import { statSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../../files/hash.ts";
import { entriesOf } from "../../files/read.ts";

// File times are polled because watching needs a watch for each folder, and fails silently on network disks.

export function fileStamp(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.ino}:${stats.size}:${stats.ctimeMs}` : "";
}

function treeStamps(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap(({ name }) => {
    if (name.startsWith(".") || name === "node_modules") return [];
    const path = join(folder, name);
    return [name, fileStamp(path), ...(depth > 1 ? treeStamps(path, depth - 1) : [])];
  });
}

/** Changes with anything that the organiser edits. */
export function settingsStamp(root: string): string {
  const files = ["contest.json", ".golf/seed-secret", "seed-secret.txt"].map((file) =>
    fileStamp(join(root, file)),
  );
  return hashOf([...files, ...treeStamps(join(root, "challenges"), 5)].join());
}

/** Records are replaced by renaming, which shows in the time of the golfer's folder. */
export function solutionsStamp(root: string): string {
  return hashOf(treeStamps(join(root, "solutions"), 2).join());
}
