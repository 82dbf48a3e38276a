// Before version 3 of challenge.json there were no hooks, so there a file such as `score.py` may be anything at all.
// People also write new challenges with no version, so such a file is still a hook if it reads like one.

import { entriesOf } from "../files/read.ts";
import type { Language } from "../languages/language.ts";
import { HOOKS, type Hook, isTypeScript, namedFor } from "./code-files.ts";
import { codeIn } from "./first-format.ts";
import { type KindName, kindOf } from "./kinds/index.ts";

const FIRST_VERSION_WITH_HOOKS = 3;

interface Settings {
  version?: number;
  kind?: KindName;
  best?: string;
  unit?: string;
}

const PARAMETER_COUNTS = { variants: 2, score: 4 };
const SCRIPT = /\.([cm]?[jt]sx?|py)$/;
const STARTS_WITH_SOURCE = /^[^,]*\b_?(source|src|code|program)|^\s*(\*|\.\.\.|[s_]\b)/i;
const SOURCE_AND_LANGUAGE = /^[^,]*(source|src)[^,]*,[^,]*lang/i;

/** A function's start, with its parameters as the one group that matched. Some languages list none. */
function definitionPattern(name: string, isModule: boolean): RegExp {
  const list = String.raw`\s*\(([^)]*)\)`;
  const unnamed = String.raw`(?:lambda\b([^:]*):|(?:function|proc|->)(?:\s+\w+)?${list}|${list}[^=\n]*[=-]>|(\w+)\s*=>)`;
  const forms = [
    String.raw`\b(?:def|defn|function|func|fn|fun|sub|proc)\s+${name}\b(?:${list})?`,
    String.raw`\b${name}\s*(?::[^=\n]*)?(?:=|<-)\s*${unnamed}`,
    // C and its kin, and then Haskell.
    String.raw`[\w>\]*&][ \t*]+${name}${list}[\w\s]*\{`,
    String.raw`^${name}(?: *::|(?: +\w+)+ *=)`,
    isModule ? String.raw`\bexport\s+default\s*${unnamed}` : `^${unnamed}`,
  ];
  return new RegExp(forms.join("|"), "m");
}

/** A comma inside a type parts no parameters. */
function withoutBrackets(text: string): string {
  const shorter = text.replace(/\[[^[\]]*\]|<[^<>]*>/g, "");
  return shorter === text ? text : withoutBrackets(shorter);
}

function isImported(folder: string, hook: Hook, name: string): boolean {
  const pattern = new RegExp(String.raw`["']\./${hook}(\.\w+)?["']|^\s*(from|import)\s+${hook}\b`, "m");
  return entriesOf(folder).some(
    (entry) =>
      entry.isFile() &&
      entry.name !== name &&
      SCRIPT.test(entry.name) &&
      !entry.name.includes(".test.") &&
      pattern.test(codeIn(folder, entry.name)),
  );
}

/** Whether a file defines the hook's function, with parameters that suit it. */
export function readsLikeHook(folder: string, hook: Hook, name: string): boolean {
  const code = codeIn(folder, name);
  const exported = isTypeScript(name) ? /\bexport\s+default\s+(\w+)\s*;?\s*$/m.exec(code)?.[1] : undefined;
  const found = definitionPattern(exported ?? hook, isTypeScript(name)).exec(code);
  if (!found || hook === "outcomes") return found !== null;
  const parameters = found.slice(1).join("").trim();
  if (isImported(folder, hook, name)) return SOURCE_AND_LANGUAGE.test(parameters);
  const count = withoutBrackets(parameters).split(/,(?!$)/).length;
  return parameters === "" || count === PARAMETER_COUNTS[hook] || STARTS_WITH_SOURCE.test(parameters);
}

/** The files that are named for a hook, and are none. */
export function notHooksIn(folder: string, languages: readonly Language[], settings: Settings): string[] {
  const { version = 1, best, unit } = settings;
  const entries = entriesOf(folder);
  const isMeant = (hook: Hook, name: string) => {
    if (hook === "outcomes") return kindOf(settings).usesOutcomes === true;
    if (version >= FIRST_VERSION_WITH_HOOKS || (hook === "score" && (best ?? unit))) return true;
    return readsLikeHook(folder, hook, name);
  };
  return HOOKS.flatMap((hook) => namedFor(hook, entries, languages).filter((name) => !isMeant(hook, name)));
}

const OTHERWISE = "or move it into a subfolder";

/** What to tell the organiser of such a file. */
export const HOW_TO_MAKE_A_HOOK: Record<Hook, string> = {
  outcomes: `Write "kind": "random" in challenge.json, ${OTHERWISE}`,
  variants: `Define variants(source, language) in it and write "version": 3 in challenge.json, ${OTHERWISE}`,
  score: `Define score(source, language, size, results) in it and write "version": 3 in challenge.json, ${OTHERWISE}`,
};

/** Those of the files that are not plainly helpers of the challenge's other code. Nobody may overlook them. */
export function unusedHookFiles({ folder, notHooks }: { folder: string; notHooks: readonly string[] }) {
  return notHooks
    .map((name) => ({ name, hook: name.split(".")[0] as Hook }))
    .filter(({ name, hook }) => !isImported(folder, hook, name));
}
