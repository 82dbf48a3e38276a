import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../files/hash.ts";
import { entriesOf } from "../files/read.ts";
import { allCaseFiles, isCaseFile } from "./case-files.ts";
import type { Challenge } from "./challenge.ts";
import { CASE_ROLES, hookFilesOf } from "./code-files.ts";

const DATA = ["cases.json", "hidden.json"];
const IMPORTABLE = /\.([cm]?[jt]sx?|json|txt)$/i;
const PLAYS_A_ROLE = new RegExp(`^(${CASE_ROLES.join("|")})(\\.[a-z0-9+-]+)?\\.[^./]+$`);
const NEVER_DECIDES = /^(wrong|node_modules)$|(^|\/)\.|\.test\.[jt]s$|\.md$/;

function codeFilesIn(folder: string, prefix = ""): string[] {
  return entriesOf(join(folder, prefix)).flatMap((entry) => {
    const path = prefix + entry.name;
    if (NEVER_DECIDES.test(path)) return [];
    if (entry.isDirectory()) return codeFilesIn(folder, `${path}/`);
    return IMPORTABLE.test(path) || PLAYS_A_ROLE.test(path) ? [path] : [];
  });
}

/** The files that a challenge's cases and code may be made from, by path from its folder. */
export function sourceFilesIn(folder: string): string[] {
  return [...codeFilesIn(folder), ...allCaseFiles(folder)];
}

/** The same, and its hooks. One in TypeScript is listed twice, which tells it from a helper of that name. */
export function decidingFilesOf(challenge: Challenge): string[] {
  return [...sourceFilesIn(challenge.folder), ...hookFilesOf(challenge)];
}

/** Changes whenever the challenge's code or cases might. The cases can be large, so they are not read. */
export function codeKey({ folder }: Challenge): string {
  const versionOf = (file: string) => {
    if (!DATA.includes(file) && !isCaseFile(file)) return readFileSync(join(folder, file));
    const { mtimeMs, size } = statSync(join(folder, file));
    return `${mtimeMs} ${size}`;
  };
  return hashOf(...sourceFilesIn(folder).flatMap((file) => [file, versionOf(file)]));
}
