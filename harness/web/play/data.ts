// What an export tells a page about one challenge, so that the page can judge it.
import type { Converter } from "../../challenge/own-code.ts";
import type { Rules } from "../../challenge/rules.ts";
import type { Language } from "../../languages/language.ts";
import type { Merit, Scale } from "../../model/merit.ts";
import type { Value } from "../../model/type.ts";

/** The parts of a challenge's code that a page can use, by the names of their files. Its cases are made at the export. */
export const PARTS = [
  "reference",
  "check",
  "validate",
  "outcomes",
  "variants",
  "score",
  "formats",
  "picture",
] as const;

export type Part = (typeof PARTS)[number];

export interface PlayFile {
  name: string;
  /** Missing for TypeScript, which comes as a CommonJS script. */
  language?: string;
  /** In base64, since a source need not be UTF-8. */
  source: string;
}

export interface PlayCase {
  /** The arguments, or a nested call. */
  input: Value[] | string;
  expected?: Value;
  error?: true;
  /** Where formats.ts is left out, the input in each other format. */
  formats?: Record<string, readonly Value[]>;
  /** Where `outcomes.*` is left out, what it gave. */
  outcomes?: Value[] | null;
}

export interface PlayData {
  rules: Omit<Rules, "workspace">;
  par: number | null;
  seed: string;
  orderKey: number[];
  fixed: PlayCase[];
  random: PlayCase[];
  files: Partial<Record<Part, PlayFile>>;
  /** Why each other part that the challenge has is left out, in words that follow its name. */
  leftOut: Partial<Record<Part, string>>;
  /** Where formats.ts is left out. */
  formats?: Pick<Converter, "standard" | "others">;
  /** Whether a checker's `expected` may be null. */
  lacksAnswers: boolean;
  /** Those that a variant may name. `isBuiltIn` is false where the contest has its own language of that id. */
  languages: (Pick<Language, "id" | "name" | "aliases" | "extensions"> & { isBuiltIn: boolean })[];
  notices: string[];
}

/** What the page's script is told, beside the editor's own settings. */
export interface PracticeSettings {
  /** Changes whenever the challenge does. */
  version: string;
  scale: Scale;
  /** The ranked entries, when the site was exported. */
  board: (Merit & { language: string })[];
  /** The size of each file that a worker needs, for the progress of its download. */
  sizes: Record<string, number>;
}
