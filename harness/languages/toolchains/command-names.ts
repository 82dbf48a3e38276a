// Which language a command or a system folder belongs to, going by its name.
import { basename } from "node:path";
import { once } from "../../once.ts";
import type { Definition } from "../definition.ts";
import { DEFINITIONS } from "../definitions.ts";

type Tool = Definition["tool"];

export const commandNamesOf = ({ commands, otherCommands = [] }: Tool) =>
  [...commands, ...otherCommands].map((command) => basename(command));

const byCommand = once(() => {
  const languages = new Map<string, Definition[]>();
  for (const definition of DEFINITIONS)
    for (const name of commandNamesOf(definition.tool))
      languages.set(name, [...(languages.get(name) ?? []), definition]);
  return languages;
});

/**
 * The built-in languages that a command runs. Its name may have a platform and a version around the usual one, as
 * `x86_64-linux-gnu-gcc-12` and `perl5.36.0` do.
 */
export function languagesRunBy(command: string): Definition[] {
  let name = command.replace(/^\w+(-\w+)?-linux-(gnu|musl)-|-\w+-linux-gnu$/, "");
  while (!byCommand().has(name) && /[-.\d]$/.test(name)) name = name.slice(0, -1);
  return byCommand().get(name) ?? [];
}

export const isShell = (command: string) =>
  basename(command) === "sh" || languagesRunBy(basename(command)).some(({ shell }) => shell);

/** Tests whether a folder's name is one of these, with or without a version. */
export function namedLike(names: readonly string[]): (entry: string) => boolean {
  return (entry) =>
    names.some((name) => entry.startsWith(name) && /^([-.]?\d|$)/.test(entry.slice(name.length)));
}
