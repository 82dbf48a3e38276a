import type { Dirent } from "node:fs";
import { extname } from "node:path";
import { entriesOf } from "../files/read.ts";
import { languageOfFile } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import type { Workspace } from "../runner/workspace.ts";

/** The parts that make a challenge's cases, and compare results. */
export const CASE_ROLES = ["reference", "generate", "check", "validate"] as const;

/** The parts that ask more of a solution than to pass its cases. */
export const HOOKS = ["outcomes", "variants", "score"] as const;

export type Hook = (typeof HOOKS)[number];

/** The parts of a challenge's code that may be in any language. Each is also the name of its file. */
export const ROLES = [...CASE_ROLES, ...HOOKS] as const;

export type Role = (typeof ROLES)[number];

export const isHook = (role: Role): role is Hook => HOOKS.some((hook) => hook === role);

interface Located {
  folder: string;
  workspace: Workspace;
  ownScripts: readonly string[];
  notHooks: readonly string[];
}

const PREFERRED = [".ts", ".py"];

/** Such a file runs in a Node process of its own, and any other in the sandbox. */
export const isTypeScript = (file: string) => file.endsWith(".ts");

/** `reference.py`, or for a dialect `reference.python2.py`. */
export function isNamedFor(role: Role, name: string, languages: readonly Language[]): boolean {
  if (!name.startsWith(`${role}.`)) return false;
  const extension = extname(name);
  return name === role + extension || name === `${role}.${languageOfFile(name, languages)?.id}${extension}`;
}

/**
 * Only a reference can be a whole program. A usual language is refused another role when it is run. In any other, a file such
 * as `check.d` or `generate.sql` is more likely not the challenge's code at all.
 */
export const canPlay = (role: Role, language: Language | undefined): boolean =>
  Boolean(language && (role === "reference" || language.functions || language.core || language.definition));

export function namedFor(role: Role, entries: Dirent[], languages: readonly Language[]): string[] {
  return entries
    .filter((entry) => !entry.isDirectory() && isNamedFor(role, entry.name, languages))
    .map(({ name }) => name)
    .filter((name) => canPlay(role, languageOfFile(name, languages)));
}

/** Every file that could play this role. The one that does comes first. */
export function filesFor(challenge: Located, role: Role): string[] {
  // A file in a language that few machines have must not displace one in a usual language.
  const isRare = (name: string) => !languageOfFile(name, challenge.workspace.languages)?.core;
  const rank = (name: string) =>
    PREFERRED.indexOf(name.slice(role.length)) + 1 || PREFERRED.length + 1 + Number(isRare(name));
  return namedFor(role, entriesOf(challenge.folder), challenge.workspace.languages)
    .filter((name) => !challenge.ownScripts.includes(name) && !challenge.notHooks.includes(name))
    .sort((a, b) => rank(a) - rank(b));
}

export const fileFor = (challenge: Located, role: Role): string | undefined => filesFor(challenge, role)[0];

export const hookFilesOf = (challenge: Located) => HOOKS.flatMap((hook) => fileFor(challenge, hook) ?? []);

/** Whether or not golf has its language. */
export const isReference = ({ workspace }: Located, name: string) =>
  /\.\w+$/.test(name) && isNamedFor("reference", name, workspace.languages);

/** Cheap: it reads no file. */
export const hasReference = (challenge: Located) => fileFor(challenge, "reference") !== undefined;

/** For a file that `filesFor` gave. */
export const languageOfCode = ({ workspace }: Located, file: string) =>
  languageOfFile(file, workspace.languages) as Language;
