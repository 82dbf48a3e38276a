// The web editor counts with this file too, so it uses nothing of Node's.
import files from "./code-pages/*.yaml?each";

/** A language's own encoding, in which each character is one byte. */
export interface CodePage {
  /** All 256, in the order of their bytes. */
  characters: string;
  /** Further characters, each with the one whose byte it shares. */
  synonyms?: Record<string, string>;
  /** Any other character is written with an escape, as Charcoal does it. */
  escapes?: boolean;
}

/** The forms in which an interpreter may want a source. */
export const ENCODINGS = ["utf-8", "code-page"] as const;

/** A language that golf can count, but not run. */
export interface CountedLanguage {
  id: string;
  name: string;
  extensions: [string, ...string[]];
  aliases?: string[];
  freeFlags: string[];
  codePage: CodePage;
}

interface PageFile extends Omit<CodePage, "characters"> {
  rows?: string[];
  /** In place of `rows`: the page that has the same characters. */
  like?: string;
  countedOnly?: Pick<CountedLanguage, "name" | "extensions" | "aliases"> & { freeFlags?: string[] };
}

const byId = files as Record<string, PageFile>;
const written = Object.entries(byId).sort(([a], [b]) => (a < b ? -1 : 1));

function pageIn({ like = "", rows = byId[like]?.rows ?? [], synonyms, escapes }: PageFile): CodePage {
  return { characters: rows.join(""), synonyms, escapes };
}

export const CODE_PAGES = new Map(written.map(([id, file]) => [id, pageIn(file)]));

export const COUNTED_ONLY: readonly CountedLanguage[] = written.flatMap(([id, file]) =>
  file.countedOnly ? [{ id, freeFlags: [], ...file.countedOnly, codePage: pageIn(file) }] : [],
);

/** `setting` is a page's id, or its 256 characters. */
export const codePageFrom = (setting: string | undefined): CodePage | undefined =>
  setting === undefined ? undefined : (CODE_PAGES.get(setting) ?? { characters: setting });
