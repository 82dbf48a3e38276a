import { extname } from "node:path";
import { InputError } from "../errors.ts";
import { didYouMean } from "../text/suggest.ts";
import { awk } from "./awk.ts";
import { bash } from "./bash.ts";
import { brainfuck } from "./brainfuck.ts";
import { c } from "./c/c.ts";
import { dc } from "./dc.ts";
import { haskell } from "./haskell/haskell.ts";
import { java } from "./java/java.ts";
import { javascript } from "./javascript/javascript.ts";
import { jq } from "./jq.ts";
import type { Language } from "./language.ts";
import { lua } from "./lua/lua.ts";
import { perl } from "./perl/perl.ts";
import { php } from "./php/php.ts";
import { python } from "./python/python.ts";
import { ruby } from "./ruby/ruby.ts";
import { sed } from "./sed.ts";

export const BUILT_IN: readonly Language[] = [
  javascript,
  python,
  c,
  ruby,
  perl,
  php,
  lua,
  haskell,
  java,
  bash,
  awk,
  sed,
  dc,
  jq,
  brainfuck,
];

/** The language of reference.ts, and so of par. */
export const REFERENCE_LANGUAGE = javascript;

export function extensionOf(file: string): string {
  return extname(file).slice(1).toLowerCase();
}

export function languageOfFile(file: string, languages: readonly Language[]): Language | undefined {
  const extension = extensionOf(file);
  return languages.find(({ extensions }) => extensions.includes(extension));
}

function namesOf({ id, name, aliases = [], extensions }: Language): string[] {
  return [id, name.toLowerCase(), ...aliases, ...extensions];
}

export function findLanguage(name: string, languages: readonly Language[]): Language | undefined {
  const wanted = name.toLowerCase();
  return (
    languages.find(({ id }) => id === wanted) ?? languages.find((known) => namesOf(known).includes(wanted))
  );
}

export function languageNamed(name: string, languages: readonly Language[]): Language {
  const language = findLanguage(name, languages);
  if (language) return language;
  const ids = languages.map(({ id }) => id);
  throw new InputError(
    `Unknown language "${name}".${didYouMean(name, ids) || ` Use one of: ${ids.join(", ")}.`}`,
  );
}

/** By its name if one is given, or else by the file's extension. */
export function chooseLanguage(
  file: string,
  name: string | undefined,
  languages: readonly Language[],
): Language {
  const language = name === undefined ? languageOfFile(file, languages) : languageNamed(name, languages);
  if (language) return language;
  const known = languages.flatMap(({ extensions }) => extensions.map((extension) => `.${extension}`));
  const near = extensionOf(file) && didYouMean(`.${extensionOf(file)}`, known);
  throw new InputError(
    `${file}: unknown language for this file name.${near} Name it with --lang, one of: ${languages.map(({ id }) => id).join(", ")}.`,
  );
}
