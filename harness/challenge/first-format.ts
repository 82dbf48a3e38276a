// The migration of challenge.json from version 1, in which a generator, a checker or a validator could only be TypeScript.

import { join } from "node:path";
import { decodeLoosely } from "../files/encoding.ts";
import { entriesOf, readIfPresent } from "../files/read.ts";
import type { Language } from "../languages/language.ts";
import { CASE_ROLES, isTypeScript, namedFor, type Role } from "./code-files.ts";

const COMMENT_LINE = /^[ \t]*(#|\/\/|--|\/\*|\* ).*/gm;
const UNNAMED_FUNCTION = /^(lambda\b|(function|fn|sub) *[({]|->|\\|(\([^()\n]*\)|\w+) *[=-]>)/m;

/** A file's text without its lines of comment. */
export const codeIn = (folder: string, name: string) =>
  decodeLoosely(readIfPresent(join(folder, name)) ?? new Uint8Array()).replace(COMMENT_LINE, "");

function lacksFunction(folder: string, role: Role, name: string): boolean {
  const code = codeIn(folder, name).replaceAll(name, "");
  return !new RegExp(`\\b${role}\\b`).test(code) && !UNNAMED_FUNCTION.test(code);
}

/**
 * Version 1 ignored a file such as `generate.py`, so there it may be the organiser's own script that wrote the cases.
 * It is taken for one if it plainly lacks the function that golf would call.
 */
export function ownScriptsIn(folder: string, languages: readonly Language[]): string[] {
  const entries = entriesOf(folder);
  return CASE_ROLES.filter((role) => role !== "reference").flatMap((role) =>
    namedFor(role, entries, languages).filter(
      (name) => !isTypeScript(name) && lacksFunction(folder, role, name),
    ),
  );
}
