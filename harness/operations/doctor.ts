import { availableParallelism } from "node:os";
import type { Contest } from "../contest/contest.ts";
import { neededLanguages } from "../contest/needed-languages.ts";
import { isForeseen, MissingToolError } from "../errors.ts";
import { FRESH_FACTS } from "../files/machine-facts.ts";
import { inParallel } from "../in-parallel.ts";
import { BUILT_IN, languageNamed } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import { installCommand } from "../languages/toolchains/advice.ts";
import { seemsPresent } from "../languages/toolchains/toolchain.ts";
import { requireIdioms } from "../runner/idioms.ts";
import { Runner } from "../runner/runner.ts";
import { findSandbox } from "../sandbox/availability.ts";
import type { SandboxMode } from "../sandbox/modes.ts";

export interface Health {
  id: string;
  /** `untested` means found, but no self-test was run. */
  status: "ok" | "untested" | "missing" | "broken";
  /** Whether the contest needs it, or it was named. */
  needed: boolean;
  version?: string;
  pin?: string;
  /** What is wrong, with the fix. */
  problem?: string;
  /** How to get a language whose absence is no problem. */
  install?: string;
}

export interface Diagnosis {
  ok: boolean;
  /** `kind` is missing where there is no sandbox. */
  sandbox: { ok: boolean; kind?: "bubblewrap" | "landlock"; problem?: string };
  languages: Health[];
}

export interface DoctorOptions {
  /** Test only these. */
  languages?: string[];
  /** Test every language that is found. */
  all?: boolean;
  onProgress?(done: number, total: number): void;
}

async function tested(runner: Runner, language: Language) {
  let version: string | undefined;
  try {
    ({ version } = await runner.toolchain(language));
    await runner.selfTest(language);
    await requireIdioms(runner, language);
    return { status: language.selfTest === undefined ? "untested" : "ok", version } as const;
  } catch (error) {
    if (!isForeseen(error)) throw error;
    const status = error instanceof MissingToolError ? "missing" : "broken";
    return { status, version, problem: error.message } as const;
  }
}

/** A language that nothing asks for may be missing, and is tested only on request. */
async function optional(runner: Runner, language: Language, all: boolean | undefined) {
  const missing = { status: "missing", install: installCommand(language) } as const;
  if (!all) return (await seemsPresent(language)) ? ({ status: "untested" } as const) : missing;
  const health = await tested(runner, language);
  return health.status === "missing" ? missing : health;
}

/** Runs the self-test of the sandbox, and through it each language's. It needs no contest, and renews the cached facts. */
export async function doctor(
  contest?: Contest,
  mode: SandboxMode = "auto",
  { languages: names = [], all, onProgress }: DoctorOptions = {},
): Promise<Diagnosis> {
  const named = names.map((name) => languageNamed(name, contest?.languages ?? BUILT_IN));
  const needed = new Set(named.length === 0 && contest ? neededLanguages(contest) : named);
  const wanted = [...new Set([...(named.length > 0 ? [] : (contest?.allowed ?? BUILT_IN)), ...needed])];
  const found = await findSandbox(mode);
  const runner = new Runner(contest, found, FRESH_FACTS);
  const healths = new Map<Language, Health>();
  await inParallel(wanted, availableParallelism(), async (language) => {
    const isNeeded = needed.has(language);
    const health = await (isNeeded || language.core
      ? tested(runner, language)
      : optional(runner, language, all));
    healths.set(language, { id: language.id, ...health, needed: isNeeded, pin: language.tool.pin });
    onProgress?.(healths.size, wanted.length);
  });
  const languages = wanted.flatMap((language) => healths.get(language) ?? []);
  const { kind } = found.sandbox;
  return {
    ok: !found.problem && languages.every(({ problem }) => !problem),
    sandbox: kind === "none" ? { ok: false, problem: found.problem } : { ok: true, kind },
    languages,
  };
}
