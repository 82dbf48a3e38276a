import { signatureAsLists } from "../model/as-lists.ts";
import { once } from "../once.ts";
import { codePageFrom } from "./code-pages.ts";
import type { Definition } from "./definition.ts";
import modules from "./drivers/*/driver.ts?each";
import type { Driver, Language } from "./language.ts";
import { programPlan } from "./program-plan.ts";

const drivers = modules as Record<string, () => { driver: Driver }>;

const TRAITS = Object.keys({
  truthy: true,
  lacks: true,
  tables: true,
  warmStart: true,
  warmCompiler: true,
  bundler: true,
  holds: true,
  numbers: true,
} satisfies Record<Exclude<keyof Driver, "plans">, true>) as (keyof Driver)[];

/** Joins a definition to its driver. */
export function languageFrom(definition: Definition): Language {
  const { tool, freeFlags = [], outOfMemory } = definition;
  const load = drivers[definition.driver ?? ""];
  // A command uses one or two languages, so a driver is only loaded once it is asked something.
  const driver = once((): Driver => load?.().driver ?? {});
  const language: Language = {
    ...definition,
    freeFlags,
    codePage: codePageFrom(definition.codePage),
    tool: {
      ...tool,
      commands: tool.commands.map((command) => (command === "{node}" ? process.execPath : command)),
      install:
        tool.install ??
        (tool.apt ? `sudo apt-get install ${tool.apt.join(" ")}` : `golf install ${definition.id}`),
    },
    outOfMemory: outOfMemory === undefined ? undefined : new RegExp(outOfMemory, "i"),
    plans(declared) {
      const given = { ...declared, signatures: declared.signatures.map(signatureAsLists) };
      return driver().plans?.(given, definition) ?? [programPlan(given, definition)];
    },
  };
  for (const trait of load ? TRAITS : [])
    Object.defineProperty(language, trait, { enumerable: true, get: () => driver()[trait] });
  return language;
}
