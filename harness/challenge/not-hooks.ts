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
const STARTS_WITH_SOURCE = /^[^,]*\b_?(source|src|code|program)|^\s*(\*|\.\.\.)/i;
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

function readsLikeHook(folder: string, hook: "variants" | "score", name: string): boolean {
  const code = codeIn(folder, name);
  const exported = isTypeScript(name) ? /\bexport\s+default\s+(\w+)\s*;?\s*$/m.exec(code)?.[1] : undefined;
  const found = definitionPattern(exported ?? hook, isTypeScript(name)).exec(code);
  if (!found) return false;
  const parameters = found.slice(1).join("").trim();
  if (isImported(folder, hook, name)) return SOURCE_AND_LANGUAGE.test(parameters);
  // A comma inside a type parts no parameters.
  const count = parameters.replace(/[[<][^\]>]*[\]>]/g, "").split(/,(?!$)/).length;
  return parameters === "" || count === PARAMETER_COUNTS[hook] || STARTS_WITH_SOURCE.test(parameters);
}

/** The files that are named for a hook, and are none. */
export function notHooksIn(folder: string, languages: readonly Language[], settings: Settings): string[] {
  const { version = 1, best, unit } = settings;
  const entries = entriesOf(folder);
  const isHook = (hook: Hook, name: string) => {
    if (hook === "outcomes") return kindOf(settings).usesOutcomes === true;
    if (version >= FIRST_VERSION_WITH_HOOKS || (hook === "score" && (best ?? unit))) return true;
    return readsLikeHook(folder, hook, name);
  };
  return HOOKS.flatMap((hook) => namedFor(hook, entries, languages).filter((name) => !isHook(hook, name)));
}
