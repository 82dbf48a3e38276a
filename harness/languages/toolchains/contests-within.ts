// Finds what a sandbox must hide in a toolchain's folders: any contest, and golf's own package, which holds one.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { namedLike } from "./command-names.ts";
import { entriesIn } from "./folder-entries.ts";

const CONTEST_ENTRIES = ["challenges", "contest.json", "challenge.json"];
const USUAL_FOLDER = /^(bin|lib(32|64|exec)?|include|share)$/;
/** No toolchain needs npm's global packages, conda's downloads and other environments, or the system's sources and manuals. */
const SPARE_FOLDER =
  /\/lib(64)?\/node_modules$|(conda|forge)\w*\/(pkgs|envs)$|^\/usr(\/local)?\/(src|share\/(doc|man))$/;
/** These are very large, and only a package manager writes to them. */
const PACKAGE_STORE = /\/nix\/store(\/|$)|\/Cellar$/;
/** A search is repeated after this long, since a contest can be made while a server runs. */
const SEARCH_TRUST_MS = 10_000;

export const isContest = (folder: string) => CONTEST_ENTRIES.some((name) => existsSync(join(folder, name)));

function search(folder: string, isOwn: (name: string) => boolean, isUsual: boolean): string[] {
  if (PACKAGE_STORE.test(folder)) return [];
  const entries = entriesIn(folder);
  const holdsContest = entries.some(({ name }) => CONTEST_ENTRIES.includes(name));
  if (holdsContest && !isUsual) return [folder];
  return entries.flatMap((entry) => {
    if (!entry.isDirectory()) return [];
    const path = join(folder, entry.name);
    if (USUAL_FOLDER.test(entry.name)) return search(path, isOwn, isUsual);
    // Where a toolchain and a contest share a folder, only the toolchain's usual folders are left.
    if (holdsContest || SPARE_FOLDER.test(path)) return [path];
    return isUsual && isOwn(entry.name) && !isContest(path) ? [] : search(path, isOwn, false);
  });
}

const searches = new Map<string, { at: number; found: string[] }>();

/** The folders to hide under `mount`. A toolchain's own, such as lib/python3.13, are large and are not searched. */
export function contestsWithin(mount: string, ownFolders: readonly string[]): string[] {
  const key = [mount, ...ownFolders].join();
  const last = searches.get(key);
  if (last && Date.now() - last.at < SEARCH_TRUST_MS) return last.found;
  const found = search(mount, namedLike(ownFolders), true);
  searches.set(key, { at: Date.now(), found });
  return found;
}
