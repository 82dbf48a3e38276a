import { randomInt } from "node:crypto";
import { join } from "node:path";
import { writeAtomic } from "../files/atomic.ts";
import { privateFolder } from "../files/cache.ts";
import { hashOf } from "../files/hash.ts";
import { readIfPresent } from "../files/read.ts";

// A code is read off a projector, so no two of these look alike.
const LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

/** The same after a restart. */
export function keptJoinCode(root: string): string {
  const file = join(privateFolder(root), "join-code");
  const kept = readIfPresent(file)?.toString().trim();
  if (kept) return kept;
  const group = () => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join("");
  const code = `${group()}-${group()}`;
  writeAtomic(file, `${code}\n`, { mode: 0o600 });
  return code;
}

/** Phones capitalise what is typed. Hashes are compared so that the time taken tells nothing. */
export function isSameCode(given: string, code: string): boolean {
  return hashOf(given.trim().toLowerCase()) === hashOf(code.trim().toLowerCase());
}
