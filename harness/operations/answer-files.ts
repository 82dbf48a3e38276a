// Finds the answers in a golfer's repository, and tells from each path which challenge and language it is for.

import { statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { challengeIds, readChallenge } from "../challenge/challenge.ts";
import type { Contest } from "../contest/contest.ts";
import { isForeseen, messageOf } from "../errors.ts";
import { entriesOf } from "../files/read.ts";
import { extensionOf, languageOfFile } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import { readSource } from "../solution/prepare.ts";
import { nameKey } from "../text/name-key.ts";

export interface AnswerFile {
  file: string;
  challenge: string;
  /** The name of its language, where its path has one. */
  lang: string | undefined;
}

export interface SkippedFile {
  file: string;
  reason: string;
}

/** Hidden files, editors' backups, packages, and the files behind a bundled submission. */
const NOT_SEARCHED = /^[.#]|~$|^(node_modules|__pycache__)$|\.sources$/;
/** A file with one of these extensions is no answer, and is not worth a mention. */
const NOT_CODE =
  /^(|md|txt|rst|json|ya?ml|toml|csv|lock|html|pdf|png|jpe?g|gif|svg|in|out|log|o|exe|pyc|class)$/;
/** Golfers save Prolog under Perl's extension. A program in it needs a directive, which starts with `:-`. */
const PROLOG = { id: "prolog", extension: "pl", directive: /(^|\)\.):-/m };

/** A link may be a file, but is not searched, since it could loop. */
function filesUnder(folder: string, leftOut: string[], skipped: SkippedFile[]): string[] {
  try {
    return entriesOf(folder).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (NOT_SEARCHED.test(entry.name) || leftOut.includes(resolve(path))) return [];
      if (entry.isDirectory()) return filesUnder(path, leftOut, skipped);
      return entry.isFile() || isLinkToFile(path) ? [path] : [];
    });
  } catch (error) {
    skipped.push({ file: folder, reason: `cannot be read (${messageOf(error)})` });
    return [];
  }
}

function isLinkToFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The ids of the challenges that each name could mean. An id wins over a title. */
function challengesByName(contest: Contest): Map<string, string[]> {
  const titleOf = (id: string) => {
    try {
      return readChallenge(contest, id).title;
    } catch (error) {
      // Judging an answer to it reports the fault.
      if (isForeseen(error)) return id;
      throw error;
    }
  };
  const ids = challengeIds(contest);
  const byKey = (nameOf: (id: string) => string) => {
    const groups = new Map<string, string[]>();
    for (const id of ids) {
      const key = nameKey(nameOf(id));
      if (key) groups.set(key, [...(groups.get(key) ?? []), id]);
    }
    return groups;
  };
  return new Map([...byKey(titleOf), ...byKey((id) => id)]);
}

/** The file's own name and then those of its folders, from the inside out. code.golf keeps one answer for bytes and one for chars. */
function namesIn(file: string, folder: string): string[] {
  const [own = "", ...folders] = resolve(file).slice(resolve(folder).length).split(sep).reverse();
  const stem = own.replace(/\.[^.]*$/, "");
  const bare = stem.replace(/\..*|[-_ ](bytes|chars)$/i, "");
  return [stem, bare, ...folders, basename(resolve(folder))].filter(Boolean);
}

function languageCalled(name: string, extension: string, languages: readonly Language[]) {
  return languages.find(
    (each) =>
      each.extensions.includes(extension) &&
      [each.id, each.name, ...(each.aliases ?? [])].map(nameKey).includes(nameKey(name)),
  );
}

function isProlog(file: string, names: string[]): boolean {
  if (extensionOf(file) !== PROLOG.extension) return false;
  if (names.map(nameKey).includes("perl")) return false;
  try {
    return names.map(nameKey).includes(PROLOG.id) || PROLOG.directive.test(String(readSource(file)));
  } catch {
    // Judging reports a file that cannot be read.
    return false;
  }
}

function identify(
  file: string,
  names: string[],
  challenges: Map<string, string[]>,
  languages: readonly Language[],
): AnswerFile | SkippedFile | undefined {
  const extension = extensionOf(file);
  const usual = languageOfFile(file, languages);
  if (!usual && NOT_CODE.test(extension)) return undefined;
  const languageOf = (name: string) => languageCalled(name, extension, languages);
  // In `Quine/brainfuck.bf` the file's name is the language's, even where a challenge has that name too.
  const name = [...names.filter((each) => !languageOf(each)), ...names].find((each) =>
    challenges.has(nameKey(each)),
  );
  if (name === undefined) return { file, reason: "no challenge has its name or its folder's" };
  if (!usual) return { file, reason: `golf runs no language with the extension .${extension}` };
  const ids = challenges.get(nameKey(name)) ?? [];
  const challenge = ids.length === 1 ? ids[0] : ids.find((id) => id === name);
  if (challenge === undefined) return { file, reason: `its name could mean ${ids.join(" or ")}` };
  // `python/a.py` says no more than `.py` does, which leaves the dialect to the challenge and to the file's ending.
  const first = languageOfFile(`solution.${extension}`, languages);
  const named = names.map(languageOf).find((each) => each && each !== first);
  return { file, challenge, lang: isProlog(file, names) ? PROLOG.id : named?.id };
}

export function answersUnder(contest: Contest, folder: string) {
  const answers: AnswerFile[] = [];
  const skipped: SkippedFile[] = [];
  const challenges = challengesByName(contest);
  // A golfer's repository may be the contest's folder too.
  const contestsOwn = ["challenges", "reference"].map((name) => resolve(contest.root, name));
  for (const file of filesUnder(folder, contestsOwn, skipped)) {
    const found = identify(file, namesIn(file, folder), challenges, contest.languages);
    if (found && "reason" in found) skipped.push(found);
    else if (found) answers.push(found);
  }
  return { answers, skipped };
}
