import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

function isExecutable(file: string): boolean {
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function which(command: string, path = process.env.PATH ?? ""): string | undefined {
  // A relative PATH entry would let a file in the contest stand in for an interpreter.
  const folders = path.split(delimiter).filter(isAbsolute);
  return (isAbsolute(command) ? [command] : folders.map((folder) => join(folder, command))).find(
    isExecutable,
  );
}

export const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";
