// Which of a challenge's files the console may write. Whoever has its token must not gain the server's own rights, so
// nothing that is written here may ever run outside the sandbox.

import type { Challenge } from "../../../challenge/challenge.ts";
import { canPlay, isNamedFor, ROLES, type Role } from "../../../challenge/code-files.ts";
import { sourceFilesIn } from "../../../challenge/source-files.ts";
import { InputError } from "../../../errors.ts";
import { languageOfFile } from "../../../languages/index.ts";
import type { Language } from "../../../languages/language.ts";
import { findSandbox } from "../../../sandbox/availability.ts";
import type { SandboxMode } from "../../../sandbox/modes.ts";
import { clip } from "../../../text/phrases.ts";

export const DATA_FILES = ["spec.md", "challenge.json", "cases.json", "hidden.json"];

/** A larger file is edited on disk. */
export const MAX_FILE_BYTES = 512 * 1024;

const PLAIN_NAME = /^[a-z]+(\.[a-z0-9+-]+){1,2}$/;
const TYPESCRIPT = /\.[cm]?tsx?$/i;
/** What TypeScript could import as code. */
const JAVASCRIPT = /\.[cm]?jsx?$/i;

export const isAnyTypeScript = (name: string) => TYPESCRIPT.test(name);

/** The part that a file of this name plays, if it is the challenge's code. */
export function roleOf(name: string, languages: readonly Language[]): Role | undefined {
  if (!PLAIN_NAME.test(name)) return undefined;
  return ROLES.find(
    (role) => isNamedFor(role, name, languages) && canPlay(role, languageOfFile(name, languages)),
  );
}

/** `isRemoval` is for a file that is to go. TypeScript may, so that other code can take its place. */
export function requireEditable(name: string, languages: readonly Language[], isRemoval: boolean): void {
  if (DATA_FILES.includes(name)) {
    if (isRemoval) throw new InputError(`${name} cannot be removed. For no cases, write [] in their file.`);
  } else if (!roleOf(name, languages))
    throw new InputError(
      `The console cannot write "${clip(name, 60)}". It writes ${DATA_FILES.join(", ")}, and code named like reference.py, generate.py, validate.py or check.py.`,
    );
  else if (isAnyTypeScript(name) && !isRemoval)
    throw new InputError(
      `${name}: TypeScript runs outside the sandbox, so the console cannot write it. Use another language, or edit it on disk.`,
    );
}

/** `written` are the code files that the console has put in this folder. */
export function requireNoneImportable(
  { folder }: Pick<Challenge, "folder">,
  written: readonly string[],
): void {
  const script = written.find((name) => JAVASCRIPT.test(name));
  const trusted = sourceFilesIn(folder).find(isAnyTypeScript);
  if (script && trusted)
    throw new InputError(
      `${script}: ${trusted} runs outside the sandbox, and could import it. Use another language, such as Python.`,
    );
}

export async function requireSandbox(mode: SandboxMode): Promise<void> {
  if ((await findSandbox(mode)).sandbox.kind === "none")
    throw new InputError(
      "This server runs without a sandbox, so the console takes no code. Start it with one, or write the code on disk.",
    );
}
