import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { HarnessError } from "../errors.ts";
import { once } from "../once.ts";

function ownFolder(): string {
  try {
    return dirname(fileURLToPath(import.meta.url));
  } catch {
    // The command's bundle is CommonJS, where import.meta is empty.
    return __dirname;
  }
}

function packageAround(folder: string): string {
  if (existsSync(join(folder, "package.json")) && existsSync(join(folder, "dist/golf.cjs"))) return folder;
  if (dirname(folder) !== folder) return packageAround(dirname(folder));
  throw new HarnessError("Cannot find golf's own package. Install it again.");
}

/** Where the running golf is installed. */
export const ownPackageFolder = once(() => packageAround(ownFolder()));

/** The built bundles read their scripts with this: see scripts/embed.js. */
export const packageText = (path: string) => readFileSync(join(ownPackageFolder(), path), "utf8");
