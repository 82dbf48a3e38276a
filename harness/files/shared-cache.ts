import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { writeAtomic } from "./atomic.ts";
import { hashOf } from "./hash.ts";
import { isOursAlone, userCacheFolder } from "./user-cache.ts";

/** Beyond either, the files that were used longest ago are removed. */
export const CACHE_LIMITS = { files: 200, bytes: 256 * 2 ** 20 };

/** A file starts with this line, which shows any damage, and any file that was made for another key. */
const checksumLine = (key: string, content: Buffer) => Buffer.from(`${hashOf(key, content)}\n`);

function markUsed(file: string): void {
  try {
    utimesSync(file, new Date(), new Date());
  } catch {
    // A read-only cache is still worth reading.
  }
}

/** Another process may be doing the same, so a file can vanish at any point. */
function removeOldest(folder: string): void {
  const files = readdirSync(folder).flatMap((name) => {
    const stats = lstatSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? [{ name, size: stats.size, usedAt: stats.mtimeMs }] : [];
  });
  let bytes = 0;
  for (const [index, { name, size }] of files.sort((a, b) => b.usedAt - a.usedAt).entries()) {
    bytes += size;
    if (index >= CACHE_LIMITS.files || bytes > CACHE_LIMITS.bytes)
      rmSync(join(folder, name), { force: true });
  }
}

/**
 * One folder of the user's cache, which all of their contests share. What is read from it decides what runs, so only
 * files that nobody else could write count. Whatever goes wrong with it only costs the time to make the content again.
 */
export class SharedCache {
  constructor(private readonly name: string) {}

  private get folder(): string {
    return join(userCacheFolder(), this.name);
  }

  /** `key` is a hash of all that the content was made from. */
  read(key: string): Buffer | undefined {
    try {
      const file = join(this.folder, key);
      const stats = lstatSync(file);
      if (!isOursAlone(lstatSync(this.folder)) || !isOursAlone(stats) || !stats.isFile()) return undefined;
      const stored = readFileSync(file);
      const start = stored.indexOf("\n") + 1;
      const content = stored.subarray(start);
      if (!checksumLine(key, content).equals(stored.subarray(0, start))) return undefined;
      markUsed(file);
      return content;
    } catch {
      return undefined;
    }
  }

  write(key: string, content: Buffer): void {
    try {
      const { folder } = this;
      // The parent also holds toolchains, which a sandbox may read as another user.
      mkdirSync(userCacheFolder(), { recursive: true });
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      if (!isOursAlone(lstatSync(folder))) return;
      const stored = Buffer.concat([checksumLine(key, content), content]);
      writeAtomic(join(folder, key), stored, { mode: 0o600, durable: false });
      removeOldest(folder);
    } catch {
      // The next command makes it again.
    }
  }
}
