// What a process sees of the file system under bubblewrap.

import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { isInside } from "../files/inside.ts";
import { BOX } from "./box.ts";
import { commandCopies, REFUSAL_FILE } from "./command-copies.ts";
import type { Confinement } from "./sandbox.ts";
import { SCRATCH } from "./scratch.ts";
import { baseMounts, commandFolders, inCommandFolder, pastRootLink, rootLinks } from "./system-folders.ts";

const USER_LIST = "/etc/passwd";
const DEVICE_FOLDER = "/dev/.devices";
const DEVICES = "null zero full random urandom tty ptmx pts fd stdin stdout stderr".split(" ");

interface VisibleFolders extends Pick<Confinement, "mounts" | "masks" | "commands"> {
  /** The box's files, on the host. */
  files: string;
  /** Whether bubblewrap is started by another user than this process's. */
  isOtherUser: boolean;
}

/** What to put at a path: a file or folder of the host, or else an empty folder. */
interface Mount {
  path: string;
  source?: string;
}

const asItIs = (path: string): Mount => ({ path, source: path });

function optionsFor({ path, source }: Mount): string[] {
  // Left to itself, bubblewrap makes a mount's parents readable by their owner alone.
  const parents = [...path.matchAll(/(?!^)\//g)].flatMap(({ index }) => ["--dir", path.slice(0, index)]);
  return [...parents, ...(source ? ["--ro-bind", source, path] : ["--tmpfs", path])];
}

function commandMounts(
  { commands, isOtherUser }: VisibleFolders,
  isShown: (path: string) => boolean,
): Mount[] {
  if (!commands) return commandFolders().map(asItIs);
  const copies = commandCopies(commands, isOtherUser);
  const isPlaceholder = (path: string) =>
    lstatSync(join(copies, path), { throwIfNoEntry: false })?.size === 0;
  return [
    ...commandFolders().map((path) => ({ path, source: join(copies, path) })),
    ...commands.allowed.filter(isPlaceholder).map(asItIs),
    ...commands.refused
      .filter((path) => !commandFolders().includes(dirname(path)) && isShown(path) && existsSync(path))
      .map((path) => ({ path, source: join(copies, REFUSAL_FILE) })),
  ];
}

function mountOptions(view: VisibleFolders): string[] {
  const wanted = [...new Set([...baseMounts(), ...view.mounts.filter(existsSync).map(pastRootLink)])];
  const masks = [...new Set([...view.masks, homedir()].filter(existsSync).map((path) => realpathSync(path)))];
  // The innermost mount or mask around a path decides whether it is shown already.
  const isShown = (path: string) => {
    const around = [...wanted, ...masks].filter((other) => other !== path && isInside(path, other));
    return wanted.includes(around.sort((a, b) => b.length - a.length)[0] ?? "");
  };
  const hidden = masks.filter((path) => isShown(path) && !wanted.includes(path));
  const mounts: Mount[] = [
    ...wanted.filter((path) => !isShown(path) && !inCommandFolder(path)).map(asItIs),
    ...hidden.map((path) => ({ path })),
    ...commandMounts(view, isShown),
  ];
  // Parents first, so that a mask covers a mount and a toolchain shows through a mask.
  mounts.sort((a, b) => a.path.length - b.path.length);
  return [
    ...rootLinks().flatMap((path) => ["--symlink", readlinkSync(path), path]),
    ...mounts.flatMap(optionsFor),
    ...hidden.flatMap((path) => ["--remount-ro", path]),
  ];
}

/**
 * /dev/shm leads to the scratch folder, so one bound and one cleaning serve both. bubblewrap's own /dev has a folder
 * of that name, so it is mounted aside and linked to.
 */
function deviceOptions(): string[] {
  return [
    ...["--perms", "0755", "--dir", "/dev", "--dev", DEVICE_FOLDER, "--remount-ro", DEVICE_FOLDER],
    ...DEVICES.flatMap((name) => ["--symlink", `${DEVICE_FOLDER}/${name}`, `/dev/${name}`]),
    ...["--symlink", SCRATCH, "/dev/shm"],
  ];
}

/** An empty list of users. With no list at all, asking for the user's name is an error, which stops PowerShell. */
function userListOptions({ mounts }: VisibleFolders): string[] {
  const isMounted = mounts.some((mount) => isInside(USER_LIST, mount));
  return isMounted ? [] : ["--dir", "/etc", "--symlink", "/dev/null", USER_LIST];
}

export function viewOptions(view: VisibleFolders): string[] {
  return [
    ...mountOptions(view),
    ...userListOptions(view),
    ...["--ro-bind", view.files, BOX, "--proc", "/proc", ...deviceOptions()],
    ...["--remount-ro", "/", "--chdir", SCRATCH],
  ];
}
