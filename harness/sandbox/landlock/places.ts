// What a process sees of the file system under Landlock, as the launcher's arguments.
import { homedir } from "node:os";
import type { Confinement } from "../sandbox.ts";
import { standardCommandPaths } from "../standard-commands.ts";
import { baseMounts, commandFolders, inCommandFolder } from "../system-folders.ts";

export function placeArguments({ mounts, masks, commands }: Confinement, boxFiles: string): string[] {
  const shown = [
    boxFiles,
    ...baseMounts(),
    ...mounts.filter((path) => !inCommandFolder(path)),
    ...(commands
      ? [...standardCommandPaths(), ...commands.allowed.filter(inCommandFolder)]
      : commandFolders()),
  ];
  const hidden = [...masks, homedir(), ...(commands ? commandFolders() : [])];
  return [
    ...shown.map((path) => `+${path}`),
    ...hidden.map((path) => `-${path}`),
    ...(commands?.refused ?? []).map((path) => `!${path}`),
  ];
}
