import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomic } from "./atomic.ts";
import { hashOf } from "./hash.ts";
import { readIfPresent } from "./read.ts";

/** The contest's `.golf/`, which keeps itself out of git even where .gitignore does not. */
export function privateFolder(root: string): string {
  const folder = join(root, ".golf");
  const ignore = join(folder, ".gitignore");
  if (!existsSync(ignore)) writeAtomic(ignore, "*\n", { durable: false });
  return folder;
}

/** Text that is slow to make. A damaged or unwritable cache only costs time. */
export class Cache {
  constructor(
    private readonly root: string,
    private readonly readOnly = false,
  ) {}

  /** A slot holds one value; `key` says what it was made from. */
  get(slot: string, key: string): string | undefined {
    try {
      const stored = readIfPresent(join(this.root, ".golf", "cache", hashOf(slot)))?.toString() ?? "";
      const value = stored.slice(stored.indexOf("\n") + 1);
      return stored.startsWith(`${hashOf(key, value)}\n`) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  set(slot: string, key: string, value: string): void {
    if (this.readOnly) return;
    try {
      const file = join(privateFolder(this.root), "cache", hashOf(slot));
      writeAtomic(file, `${hashOf(key, value)}\n${value}`, { durable: false });
    } catch {
      // A read-only contest is still usable.
    }
  }
}
