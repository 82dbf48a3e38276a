import { type Dirent, readdirSync } from "node:fs";

/** A folder's entries. There are none if it is a file, is missing, or is closed to this user and so to the sandbox. */
export function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export const pathsIn = (folder: string) => entriesIn(folder).map(({ name }) => `${folder}/${name}`);
