// A challenge as the console's editor shows it. It must work while the challenge is broken, since that is when it is needed.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { canPlay, ROLES, type Role } from "../../../challenge/code-files.ts";
import { loadChallenge } from "../../../contest/challenges.ts";
import type { Contest } from "../../../contest/contest.ts";
import { cachedDescription } from "../../../contest/descriptions.ts";
import { isForeseen } from "../../../errors.ts";
import { decodeLoosely } from "../../../files/encoding.ts";
import { hashOf } from "../../../files/hash.ts";
import { entriesOf } from "../../../files/read.ts";
import { endingFor } from "../../../languages/file-names.ts";
import { seemsPresent } from "../../../languages/toolchains/toolchain.ts";
import { STARTER_CODE } from "../../../scaffold/starter-code.ts";
import { type ListedCase, listCases } from "./cases.ts";
import { folderOfKnown } from "./change-challenge.ts";
import { DATA_FILES, isAnyTypeScript, MAX_FILE_BYTES, roleOf } from "./editable.ts";

export interface LoadedFile {
  name: string;
  text: string;
  /** A hash of the file, to be sent back with a change. */
  version: string;
  role?: Role;
  /** Why the console cannot change its text. */
  readOnly?: string;
}

export interface LoadedChallenge {
  id: string;
  files: LoadedFile[];
  /** The first of the cases, as far as they can be read. */
  cases: ListedCase[];
  caseCount: number;
  /** Why it cannot be judged now. */
  problem?: string;
}

/** A language in which the console can write a challenge's code. */
export interface CodeLanguage {
  id: string;
  name: string;
  /** What its files' names end in. */
  ending: string;
  roles: Role[];
  hasStarter: boolean;
}

function loadFile(folder: string, name: string, role: Role | undefined): LoadedFile {
  const bytes = readFileSync(join(folder, name));
  const about = { name, role, version: hashOf(bytes) };
  if (bytes.length > MAX_FILE_BYTES) return { ...about, text: "", readOnly: "It is too large to edit here." };
  // A browser's text box has no other line ends.
  const text = decodeLoosely(bytes).replace(/\r\n?/g, "\n");
  const readOnly = isAnyTypeScript(name)
    ? "TypeScript runs outside the sandbox, so it cannot be edited here. You can replace it with code in another language."
    : undefined;
  return { ...about, text, readOnly };
}

export async function loadForEditing(contest: Contest, id: string): Promise<LoadedChallenge> {
  const folder = folderOfKnown(contest, id);
  const files = entriesOf(folder).flatMap(({ name }) => {
    const role = roleOf(name, contest.languages);
    const isShown = role !== undefined || DATA_FILES.includes(name);
    const isFile = isShown && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile();
    return isFile ? [loadFile(folder, name, role)] : [];
  });
  const loaded: LoadedChallenge = { id, files, cases: [], caseCount: 0 };
  try {
    const challenge = loadChallenge({ ...contest, isLive: false }, id);
    Object.assign(loaded, listCases(challenge));
    await cachedDescription(challenge);
  } catch (error) {
    if (!isForeseen(error)) throw error;
    loaded.problem = error.message;
  }
  return loaded;
}

/** Those that this machine has. */
export async function codeLanguages({ languages }: Contest): Promise<CodeLanguage[]> {
  const arePresent = await Promise.all(languages.map(seemsPresent));
  return languages
    .filter((_, at) => arePresent[at])
    .map((language) => ({
      id: language.id,
      name: language.name,
      ending: endingFor(language, languages),
      roles: ROLES.filter((role) => canPlay(role, language)),
      hasStarter: Object.hasOwn(STARTER_CODE, language.id),
    }));
}
