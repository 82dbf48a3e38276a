// The parts of the system that every sandbox shows. A caller adds the rest, as `mounts`.
import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { machine } from "node:os";
import { dirname } from "node:path";
import { isInside } from "../files/inside.ts";
import { once } from "../once.ts";

const DEBIAN_LIBRARIES = `${machine()}-linux-gnu`;
const ARM_LOADER = "ld-linux-aarch64.so.1";

const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();

/** On most systems these are links into /usr. */
export const rootLinks = once(() => ["/bin", "/sbin", "/lib", "/lib32", "/lib64"].filter(isLink));

/** The real folders with one of these names, in /usr and in the root. */
export const systemFolders = (...names: string[]) =>
  names.flatMap((name) => [`/usr/${name}`, `/${name}`]).filter((path) => isLink(path) === false);

/** The folders that hold the system's commands. */
export const commandFolders = once(() => systemFolders("bin"));

/** What any program needs: the loader, shared libraries, locales and time zones. */
export const baseMounts = once(() => {
  // Debian keeps its libraries in a folder of their own. Other systems mix them with all else in lib.
  const inLib = existsSync(`/usr/lib/${DEBIAN_LIBRARIES}`)
    ? [`/${DEBIAN_LIBRARIES}`, "/locale", `/${ARM_LOADER}`]
    : [""];
  return [
    ...systemFolders("lib").flatMap((lib) => inLib.map((name) => lib + name)),
    ...systemFolders("lib64"),
    ...["/usr/share/zoneinfo", "/etc/alternatives", "/etc/ld.so.cache"],
  ].filter(existsSync);
});

/** Changes whenever a package adds, replaces or removes a command. */
export const commandFoldersStamp = () => stampOf(commandFolders());

/** Changes whenever an entry of one of these folders does. */
export function stampOf(folders: readonly string[]): string {
  return folders
    .map((folder) => (existsSync(folder) ? statSync(folder) : undefined))
    .map((stats) => `${stats?.ino} ${stats?.mtimeMs}`)
    .join();
}

/** The same path, without the link that /bin or /lib may be. */
export function pastRootLink(path: string): string {
  const link = rootLinks().find((link) => isInside(path, link));
  return link ? realpathSync(link) + path.slice(link.length) : path;
}

/** The real place of a path that is directly in a command folder, or nothing for any other path. */
export function inCommandFolder(path: string): string | undefined {
  const real = pastRootLink(path);
  return commandFolders().includes(dirname(real)) ? real : undefined;
}
