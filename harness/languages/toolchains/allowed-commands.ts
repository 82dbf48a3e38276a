// Sorts the commands that a sandbox could reach into the toolchain's own and those of other languages.
import { realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { isInside } from "../../files/inside.ts";
import type { Commands } from "../../sandbox/sandbox.ts";
import { baseMounts, commandFolders, inCommandFolder } from "../../sandbox/system-folders.ts";
import { which } from "../../sandbox/which.ts";
import { languagesRunBy } from "./command-names.ts";
import { pathsIn } from "./folder-entries.ts";
import type { OwnCommands } from "./own-commands.ts";

/** Where a mounted folder keeps its commands. GCC has a compiler for each of its languages in PLATFORM/VERSION. */
function commandFoldersIn(mount: string): string[] {
  if (basename(mount) === "gcc") return pathsIn(mount).flatMap(pathsIn);
  return [basename(mount) === "bin" ? mount : join(mount, "bin")];
}

export function commandsFor(own: OwnCommands, mounts: readonly string[]): Commands {
  const allowed = [...own.files];
  const others: string[] = [];
  for (const path of [...commandFolders(), ...mounts.flatMap(commandFoldersIn)].flatMap(pathsIn)) {
    const languages = languagesRunBy(basename(path));
    if (languages.length === 0 || !which(path)) continue;
    (languages.some((language) => own.languages.includes(language)) ? allowed : others).push(path);
  }
  const realFiles = [...allowed, "/bin/sh"].map((path) => realpathSync(path));
  const shown = [...baseMounts(), ...mounts];
  const refused = others.flatMap((path) => {
    // A link can lead to a file that is shown too, as Guile's does into the system's libraries.
    const real = realpathSync(path);
    const target = !realFiles.includes(real) && shown.some((mount) => isInside(real, mount)) ? [real] : [];
    return inCommandFolder(path) ? [path, ...target] : target;
  });
  return { allowed: [...new Set([...allowed, ...realFiles])], refused: [...new Set(refused)] };
}
