import { join } from "node:path";
import * as v from "valibot";
import { InputError } from "../errors.ts";
import { entriesOf } from "../files/read.ts";
import { clip } from "../text/phrases.ts";
import { golferKey, isGolferName } from "./golfer-name.ts";

export const GOLFER_RULE =
  "A name is 1 to 39 ASCII letters, digits, hyphens or underscores, starts with a letter or digit, and is not a Windows device such as con";

export function checkGolferName(name: string): void {
  if (!isGolferName(name))
    throw new InputError(`"${clip(name, 60)}" cannot be a golfer's name. ${GOLFER_RULE}.`);
}

export { golferKey, isGolferName };

/** Everyone with a folder under solutions/. */
export function golferFolders(root: string): string[] {
  const solutions = join(root, "solutions");
  const folders = (folder: string) =>
    entriesOf(folder).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
  return [...new Set(folders(solutions).flatMap((challenge) => folders(join(solutions, challenge))))];
}

/** The spelling that this golfer already has here, if any. */
export function knownSpelling(root: string, name: string): string | undefined {
  return golferFolders(root).find((folder) => golferKey(folder) === golferKey(name));
}

export const golferNameSchema = v.pipe(v.string(), v.check(isGolferName, "must be a golfer's name"));
