// The languages as the judge gets them in a page.
import { DEFINITIONS } from "../../../languages/definitions.ts";
import type { Language, Plan } from "../../../languages/language.ts";
import { RUNTIMES, type Runtime } from "../runtimes.ts";

/** What browsers say, beside what the language's usual tool says. */
const OUT_OF_MEMORY = "out of memory|allocation size overflow";

/** A worker has one way to run a program, whatever its input. */
function forWorker(plan: Plan, { startupMs, compilingMs }: Runtime): Plan {
  if (plan.kind === "function") return { ...plan, compilingMs };
  return {
    ...plan,
    startupMs,
    fallback: undefined,
    request: (stdin, argv) => `run ${JSON.stringify([typeof stdin === "string" ? stdin : [...stdin], argv])}`,
  };
}

export const PAGE_LANGUAGES: readonly Language[] = DEFINITIONS.flatMap((definition) => {
  const runtime = RUNTIMES[definition.id];
  if (!runtime) return [];
  const { driver } = runtime;
  return {
    ...definition,
    ...driver,
    tool: { ...definition.tool, install: "" },
    freeFlags: definition.freeFlags ?? [],
    codePage: undefined,
    outOfMemory: new RegExp([definition.outOfMemory ?? [], OUT_OF_MEMORY].flat().join("|"), "i"),
    plans: async (given) => (await driver.plans(given)).map((plan) => forWorker(plan, runtime)),
  };
});

export const pageLanguage = (id: string) => PAGE_LANGUAGES.find((each) => each.id === id);
