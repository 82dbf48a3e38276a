import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../errors.ts";
import { entriesOf } from "../files/read.ts";
import { importArc } from "./arc/arc.ts";
import { holesIn, importCodeGolf } from "./code-golf/code-golf.ts";
import { importExercism } from "./exercism/exercism.ts";
import type { Found, Imported, ImportOptions } from "./imported.ts";
import { importKattis } from "./kattis/kattis.ts";
import { ARCHIVE } from "./kattis/package.ts";
import { isFolder } from "./source-files.ts";

export const IMPORT_FORMATS = ["kattis", "exercism", "arc", "code.golf"] as const;
export type ImportFormat = (typeof IMPORT_FORMATS)[number];

interface Format {
  read(path: string, options: ImportOptions): Imported | Promise<Imported>;
  /** Everything that `--all` takes from this folder. */
  find(folder: string): Found | Promise<Found>;
}

/** Every source in a folder, at any depth. A link may be a source, but is not searched, since it could loop. */
function sourcesIn(folder: string, isSource: (path: string) => boolean, sought: string): string[] {
  if (!isFolder(folder)) throw new InputError(`${folder}: no such folder. --all takes a folder of sources.`);
  const search = (parent: string): string[] =>
    entriesOf(parent).flatMap((entry) => {
      const path = join(parent, entry.name);
      if (/^(\.|node_modules$)/.test(entry.name)) return [];
      return isSource(path) ? [path] : entry.isDirectory() ? search(path) : [];
    });
  const sources = isSource(folder) ? [folder] : search(folder);
  if (sources.length === 0)
    throw new InputError(`${folder}: there is no ${sought} under it. Name another folder.`);
  return sources;
}

/** A format in which each challenge is a file or a folder. `sought` is what `isSource` looks for, in words. */
function oneForEachPath(read: Format["read"], sought: string, isSource: (path: string) => boolean): Format {
  const find = (folder: string) => ({
    sources: sourcesIn(folder, isSource, sought).map((path) => ({ path, read: () => read(path, {}) })),
  });
  return { read, find };
}

const FORMATS: Record<ImportFormat, Format> = {
  kattis: oneForEachPath(importKattis, "problem.yaml or zip file", (path) =>
    isFolder(path) ? existsSync(join(path, "problem.yaml")) : ARCHIVE.test(path),
  ),
  exercism: oneForEachPath(importExercism, "canonical-data.json", (path) =>
    existsSync(join(path, "canonical-data.json")),
  ),
  arc: oneForEachPath(importArc, ".json file", (path) => /\.json$/i.test(path) && !isFolder(path)),
  "code.golf": { read: importCodeGolf, find: holesIn },
};

export function formatNamed(name: ImportFormat): Format {
  if (IMPORT_FORMATS.includes(name)) return FORMATS[name];
  throw new InputError(`Unknown format "${name}". Use one of: ${IMPORT_FORMATS.join(", ")}.`);
}
