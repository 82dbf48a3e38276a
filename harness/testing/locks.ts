import { existsSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";

/** Ages the locks under this folder, so that a test need not wait 10 s for a killed holder's to go stale. */
export function ageLocks(root) {
  const folder = join(root, ".golf");
  const past = new Date(Date.now() - 60_000);
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (name.endsWith(".lock")) utimesSync(join(folder, name), past, past);
}
