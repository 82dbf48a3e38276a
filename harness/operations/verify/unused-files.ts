// A misnamed generator or checker is ignored in silence, and then wrong answers pass.

import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { distance } from "fastest-levenshtein";
import { CASE_FOLDERS, caseFilesIn, filesUnder, isCaseFile } from "../../challenge/case-files.ts";
import type { Challenge } from "../../challenge/challenge.ts";
import { canPlay, filesFor, isHook, isNamedFor, ROLES } from "../../challenge/code-files.ts";
import { HOW_TO_MAKE_A_HOOK, readsLikeHook, unusedHookFiles } from "../../challenge/not-hooks.ts";
import { entriesOf } from "../../files/read.ts";
import { languageOfFile } from "../../languages/index.ts";
import type { Step } from "./step.ts";

/** What people call each file. Its own name is first. */
const CODE_NAMES = [
  ["reference", "ref", "solution", "sol", "solve", "solver"],
  ["generate", "generator", "gen"],
  ["check", "checker", "judge", "grader", "outputvalidator"],
  ["validate", "validator", "validation", "inputvalidator"],
  ["outcomes"],
  ["variants"],
  ["score", "scorer", "scoring"],
  ["formats"],
  ["picture"],
];
const DATA_NAMES = [
  ["cases", "tests", "testcases"],
  ["hidden", "hiddencases", "secret"],
];
const SCRIPT = /\.[cm]?[jt]sx?$/;
const NEVER_CODE = /\.(md|txt|json|ya?ml|pdf|png|jpe?g|svg|bak|orig|o)$|~$|\.test\.[jt]s$/i;
const NEVER_CASES = ["wrong", "node_modules"];

type Unused = [file: string, fix: string];

/** The name that golf knows, if this file's is like it. */
function meantName(file: string, known: string[][]): string | undefined {
  const stem = (file.split(".")[0] ?? "").toLowerCase().replace(/[^a-z]/g, "");
  const isLike = (name: string) => distance(stem, name) <= Math.min(2, Math.floor(name.length / 4));
  return known.find((names) => names.some(isLike))?.[0];
}

function misnamed(challenge: Challenge, files: string[]): Unused[] {
  const { folder, workspace } = challenge;
  const scripts = files.filter((file) => SCRIPT.test(file) && !NEVER_CODE.test(file));
  const isImported = (file: string) =>
    scripts.some((script) => {
      const text = readFileSync(join(folder, script), "utf8");
      const stem = file.replace(SCRIPT, "");
      return script !== file && [".", '"', "'"].some((end) => text.includes(`./${stem}${end}`));
    });
  const fixFor = (file: string): string | undefined => {
    const data = /\.json[c5]?(\.txt)?$/i.test(file) && meantName(file, DATA_NAMES);
    if (data) return file === `${data}.json` ? undefined : `Rename it to ${data}.json, or remove it`;
    // Notepad adds .txt to a name.
    const typed = file.replace(/(?<=\.\w+)\.txt$/i, "");
    const meant = NEVER_CODE.test(typed) ? undefined : meantName(typed, CODE_NAMES);
    if (!meant) return undefined;
    const role = ROLES.find((each) => each === meant);
    if (!role)
      return file === `${meant}.ts` ? undefined : `Write it in TypeScript as ${meant}.ts, or remove it`;
    const language = languageOfFile(typed, workspace.languages);
    // People keep data and scripts of their own under these names too.
    if (isHook(role) && !readsLikeHook(folder, role, file)) return undefined;
    if (isHook(role) && challenge.notHooks.includes(file)) return HOW_TO_MAKE_A_HOOK[role];
    if (language && !canPlay(role, language))
      return `${language.name} takes only whole programs. Write it in a language that takes functions`;
    if (language) {
      const right = meant + extname(typed).toLowerCase();
      if (!isNamedFor(role, file, workspace.languages) || file !== typed)
        return `Rename it to ${right}, or remove it`;
      return challenge.ownScripts.includes(file)
        ? `Define a function named ${role} in it, or move it into a subfolder`
        : undefined;
    }
    // A reference in a language that golf lacks is still there to be read, and has a note of its own.
    return meant === "reference"
      ? undefined
      : "No language has its extension. Write it in one that golf runs";
  };
  return files.flatMap((file): Unused[] => {
    const fix = fixFor(file);
    return fix && !isImported(file) ? [[file, fix]] : [];
  });
}

/** Further references are proven against the first, but a second generator or checker would never run. */
function rivals(challenge: Challenge): Unused[] {
  return ROLES.filter((role) => role !== "reference").flatMap((role) => {
    const [used, ...others] = filesFor(challenge, role);
    return others.map((file): Unused => [file, `Only ${used} is. Remove one`]);
  });
}

function strayCases({ folder }: Challenge, files: string[], folders: string[]): Unused[] {
  const paired = [...caseFilesIn(folder, "fixed"), ...caseFilesIn(folder, "hidden")];
  const used = new Set(paired.flatMap(({ input, answers }) => [input, ...answers]));
  const homes: string[] = Object.values(CASE_FOLDERS);
  const all = [...files, ...folders.flatMap((name) => filesUnder(folder, name))];
  return all.flatMap((path): Unused[] => {
    if (used.has(path) || path === "a.out") return [];
    if (!homes.some((home) => path.startsWith(`${home}/`)))
      return isCaseFile(path) ? [[path, "Move it into cases/ or hidden/, or remove it"]] : [];
    if (isCaseFile(path)) return [[path, `Add its input as ${path.replace(/\w+$/, "in")}, or remove it`]];
    const isLikeCase = /[/._-](in|out|ans|input|output|answer|expected)(?![a-z])/i.test(path);
    return isLikeCase && !path.endsWith(".md")
      ? [[path, "Name a case NAME.in, and its answer NAME.out"]]
      : [];
  });
}

/** A failure for each file that looks like the challenge's code or cases, and is not used. */
export function unusedFileSteps(challenge: Challenge): Step[] {
  const entries = entriesOf(challenge.folder).filter(({ name }) => !name.startsWith("."));
  const files = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  const folders = entries.flatMap((entry) =>
    entry.isFile() || NEVER_CASES.includes(entry.name) ? [] : [entry.name],
  );
  const unused = [
    ...misnamed(challenge, files),
    ...rivals(challenge),
    ...strayCases(challenge, files, folders),
  ];
  // Such a file may have been there before there were hooks.
  const doubtful = unusedHookFiles(challenge).filter(({ name }) => unused.every(([file]) => file !== name));
  return [
    ...unused.map(([file, fix]): Step => [file, () => ["failed", `is not used. ${fix}`]]),
    ...doubtful.map(
      ({ name, hook }): Step => [name, () => ["note", `is not used. ${HOW_TO_MAKE_A_HOOK[hook]}`]],
    ),
  ];
}
