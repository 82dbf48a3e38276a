import type { Stats } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

const WRITABLE_BY_OTHERS = 0o022;

/** Where golf keeps what all of a user's contests share. */
export function userCacheFolder(): string {
  return resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "golf");
}

/** Much of that folder is run, so only what nobody else could have written is used. */
export const isOursAlone = ({ uid, mode }: Stats) =>
  uid === process.getuid?.() && !(mode & WRITABLE_BY_OTHERS);
