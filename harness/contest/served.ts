import { rmSync, statSync, utimes } from "node:fs";
import { join } from "node:path";
import { writeAtomic } from "../files/atomic.ts";
import { privateFolder } from "../files/cache.ts";
import { isAbandoned, OWNER, PLACE } from "../files/owner.ts";
import { entriesOf } from "../files/read.ts";

export const SERVING_PREFIX = "serving.";
const TOUCH_MS = 5000;
const STALE_MS = 30_000;

/** A process in another container cannot be looked for, so its note counts for as long as it touches it. */
function isLeftOver(folder: string, name: string): boolean {
  if (name.includes(PLACE)) return isAbandoned(name);
  return Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0) > STALE_MS;
}

/** Leaves a note that this process serves the folder, and gives the way to take it back. */
export function markServed(root: string): () => void {
  const folder = privateFolder(root);
  for (const { name } of entriesOf(folder))
    if (name.startsWith(SERVING_PREFIX) && isLeftOver(folder, name))
      rmSync(join(folder, name), { force: true });
  const note = join(folder, SERVING_PREFIX + OWNER);
  writeAtomic(note, "", { durable: false });
  const touching = setInterval(() => utimes(note, new Date(), new Date(), () => {}), TOUCH_MS).unref();
  return () => {
    clearInterval(touching);
    rmSync(note, { force: true });
  };
}

/** Whether golfers would see a new challenge at once. */
export function isServed(root: string): boolean {
  const folder = join(root, ".golf");
  return entriesOf(folder).some(({ name }) => name.startsWith(SERVING_PREFIX) && !isLeftOver(folder, name));
}
