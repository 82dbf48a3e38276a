import { InputError, SolutionError } from "../errors.ts";
import { didYouMean } from "../text/suggest.ts";
import { COUNTED_ONLY, type CountedLanguage } from "./code-pages.ts";
import { DEFINITIONS } from "./definitions.ts";
import { extensionOf, languageOfFile } from "./file-names.ts";
import { languageFrom } from "./from-definition.ts";
import type { Language } from "./language.ts";
import { findLanguage, namesOf } from "./names.ts";

export { extensionOf, findLanguage, languageOfFile, namesOf };

/** Those that golf can run. */
export const BUILT_IN: readonly Language[] = DEFINITIONS.map(languageFrom);

/** The language of reference.ts, and so of par. */
export const REFERENCE_LANGUAGE = BUILT_IN.find(({ id }) => id === "javascript") as Language;

const MAX_LISTED = 16;

/** For a message. */
export function listOfIds(languages: readonly Language[]): string {
  const ids = languages.map(({ id }) => id);
  if (ids.length <= MAX_LISTED + 2) return ids.join(", ");
  return `${ids.slice(0, MAX_LISTED).join(", ")}, or ${ids.length - MAX_LISTED} more that golf doctor lists`;
}

function refuseCountedOnly(language: CountedLanguage | undefined): void {
  if (!language) return;
  throw new SolutionError(
    `golf can count ${language.name} (golf count) but cannot run it. An organiser who has its interpreter can add it to "extraLanguages" in contest.json, with "codePage": "${language.id}".`,
  );
}

export function languageNamed(name: string, languages: readonly Language[]): Language {
  const language = findLanguage(name, languages);
  if (language) return language;
  refuseCountedOnly(findLanguage(name, COUNTED_ONLY));
  const ids = [...languages, ...COUNTED_ONLY].map(({ id }) => id);
  throw new InputError(
    `Unknown language "${name}".${didYouMean(name, ids) || ` Use one of: ${listOfIds(languages)}.`}`,
  );
}

/** A name that is also an extension, such as `c` or `py`, means the first of its dialects that is allowed. */
export function languageMeant(
  name: string,
  languages: readonly Language[],
  allowed: readonly Language[],
): Language {
  const named = languageNamed(name, languages);
  const extension = name.toLowerCase();
  if (allowed.includes(named) || !named.extensions.includes(extension)) return named;
  return languageOfFile(`solution.${extension}`, languages, allowed) ?? named;
}

/** By its name if one is given, or else by the file's. */
export function chooseLanguage(
  file: string,
  name: string | undefined,
  languages: readonly Language[],
  allowed = languages,
): Language {
  const language =
    name === undefined ? languageOfFile(file, languages, allowed) : languageMeant(name, languages, allowed);
  if (language) return language;
  refuseCountedOnly(languageOfFile(file, COUNTED_ONLY));
  const known = languages.flatMap(({ extensions }) => extensions.map((extension) => `.${extension}`));
  const near = extensionOf(file) && didYouMean(`.${extensionOf(file)}`, known);
  throw new InputError(
    `${file}: unknown language for this file name.${near} Name it with --lang, one of: ${listOfIds(allowed)}.`,
  );
}
