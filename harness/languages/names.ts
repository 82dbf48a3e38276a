import type { Language } from "./language.ts";

type Known = Pick<Language, "id" | "name" | "aliases" | "extensions">;

export function namesOf({ id, name, aliases = [], extensions }: Known): string[] {
  return [id, name.toLowerCase(), ...aliases, ...extensions];
}

export function findLanguage<Each extends Known>(name: string, languages: readonly Each[]): Each | undefined {
  const wanted = name.toLowerCase();
  return (
    languages.find(({ id }) => id === wanted) ?? languages.find((known) => namesOf(known).includes(wanted))
  );
}
