// Posts, Try It Online and Attempt This Online each spell a language their own way: "C++ (gcc)", cpp-gcc,
// cplusplus_gcc. One rule reads them all, and a definition's `aliases` cover a name that it cannot guess.
import type { Language } from "../../languages/language.ts";

export type NamedLanguage = Pick<Language, "id" | "name" | "aliases" | "extensions">;

// Any other first word may make it another language, as in "Symbolic Python" and "Emacs Lisp".
const MAKER =
  /^(?:gnu|bsd|posix|pure|vanilla|windows|free|swi|mit|chez|chicken|gambit|dyalog|ngn|dzaima|mlochbaum)[\s/_-]+/i;

/** Other languages, whose names start like one of ours or are one of its extensions. */
const LOOK_ALIKE = /><>|^(?:pl|d2)$|^v\W+(?:vlang|fmota)/i;

/** No language has a name of more words. */
const MAX_WORDS = 8;

const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .replace(/\+\+|plusplus/g, "pp")
    .replaceAll("#", "sharp")
    .replace(/ v(?=\d)/g, " ")
    .match(/\p{L}+|\d+/gu) ?? [];

/** Every header of a post is compared with every language. */
const knownKeys = new WeakMap<NamedLanguage, string[]>();

function keysOf(language: NamedLanguage): string[] {
  const { id, name, aliases = [] } = language;
  const keys = knownKeys.get(language) ?? [id, name, ...aliases].map((each) => wordsOf(each).join(""));
  knownKeys.set(language, keys);
  return keys;
}

/** A language that is named with one major version, as "perl5", is not another. */
function isOtherVersion(language: NamedLanguage, key: string, next = ""): boolean {
  const versions = keysOf(language).filter((each) => each.slice(0, -1) === key && /\d$/.test(each));
  return /^\d$/.test(next) && versions.length > 0 && !versions.includes(key + next);
}

export function languageCalled<Each extends NamedLanguage>(
  name: string,
  languages: readonly Each[],
): Each | undefined {
  const withKey = (key: string | undefined) =>
    languages.find(({ id }) => id === key) ?? languages.find((each) => key && keysOf(each).includes(key));
  const exact = withKey(wordsOf(name).join(""));
  if (LOOK_ALIKE.test(name)) return languages.find((each) => [each.id, each.name].includes(name));
  if (exact) return exact;
  const words = wordsOf(name.replace(MAKER, "")).slice(0, MAX_WORDS);
  // The longest start that is a name: "Python 2.7" is python2, and "Java (OpenJDK 8)" is java.
  for (let length = words.length; length > 0; length--) {
    const key = words.slice(0, length).join("");
    const language = withKey(key);
    if (!language) continue;
    if (isOtherVersion(language, key, words[length])) return undefined;
    // A later word may name a dialect, as in "Python 3 (PyPy)". "Python 2 (PyPy)" has named one already.
    const sharing = languages.filter(({ extensions }) => extensions.includes(language.extensions[0] ?? ""));
    const dialects = sharing[0] === language ? sharing : [];
    const later = words.slice(length).filter((word) => word.length > 2);
    return later.map(withKey).find((each) => each && dialects.includes(each)) ?? language;
  }
  // An extension, as in "JS" and cs-core.
  const first = /^[a-z]{2,}(?=-|$)/.exec(name.toLowerCase())?.[0] ?? "";
  return languages.find(({ extensions }) => extensions.includes(first));
}
