// The parts of /usr that belong to a language. The rest is not shown, since a contest could be anywhere in it.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isInside } from "../../files/inside.ts";
import { systemFolders } from "../../sandbox/system-folders.ts";
import { DEFINITIONS } from "../definitions.ts";
import type { Language } from "../language.ts";
import { commandNamesOf, namedLike } from "./command-names.ts";
import { isContest } from "./contests-within.ts";
import { pathsIn } from "./folder-entries.ts";
import { expand } from "./mounts.ts";
import type { OwnCommands } from "./own-commands.ts";

/** Packages put their folders in these. */
export const PACKAGE_PLACES = ["/usr", "/usr/local"].flatMap((prefix) =>
  ["lib", "libexec", "share"].map((name) => `${prefix}/${name}`),
);

/** A shell language also gets the commands outside /usr/bin, and the data that commands commonly read. */
const SHELL_MOUNTS = ["/usr/local/bin", "/usr/games", "/usr/include"];
const SHELL_FOLDERS = ["dict", "figlet", "file", "groff", "i18n", "misc", "units"];

/** The names of the folders that a language needs. A shell language may start any other, and so needs them all. */
export function folderNamesFor(language: Language, own: OwnCommands): string[] {
  const names = [language, ...(language.shell ? DEFINITIONS : own.languages)].flatMap(({ id, tool }) => [
    id,
    ...commandNamesOf(tool),
    ...(tool.folders ?? []),
  ]);
  return [...new Set([...names, ...(language.shell ? SHELL_FOLDERS : [])])];
}

/** Files and folders that only packages write to. */
export function systemEntriesFor(language: Language, own: OwnCommands): string[] {
  const isNamed = namedLike(folderNamesFor(language, own));
  const isOwn = (entry: string) =>
    isNamed(basename(entry)) || own.files.some((file) => isInside(file, entry));
  const listed = own.languages
    .flatMap(({ tool }) => tool.mounts ?? [])
    .filter((path) => path.startsWith("/"));
  return [
    ...PACKAGE_PLACES.flatMap(pathsIn).filter(isOwn),
    ...listed.flatMap(expand),
    ...(language.shell ? [...SHELL_MOUNTS, ...systemFolders("sbin")] : []),
  ].filter((entry) => existsSync(entry) && !isContest(entry));
}

/** Folders that are needed whole: /usr for a tool that golf does not know, or else the likes of /usr/local if a command is there. */
export function systemPrefixesFor({ tool }: Language, files: readonly string[]): string[] {
  if (tool.seesSystem) return ["/usr", ...systemFolders("lib").filter((path) => path === "/lib")];
  return files.flatMap((file) => /^\/usr\/(?!(bin|lib|lib64|libexec|share)\/)[^/]+/.exec(file)?.[0] ?? []);
}
