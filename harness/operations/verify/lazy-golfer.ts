import { type Case, shownInput } from "../../challenge/cases.ts";
import type { Challenge } from "../../challenge/challenge.ts";
import { canonicalText } from "../../challenge/compare.ts";
import { casesOf } from "../../challenge/suite.ts";
import type { Task } from "../../challenge/task.ts";
import { ChallengeError, MissingToolError } from "../../errors.ts";
import { judgeSolution } from "../../judge/judge-solution.ts";
import { REPEATS } from "../../judge/repeats.ts";
import { DEFAULT_IO } from "../../model/io.ts";
import type { Value } from "../../model/type.ts";
import type { Runner } from "../../runner/runner.ts";
import type { Host } from "../../session/session.ts";
import { type LazyAnswer, lazyAnswersTo } from "./lazy-answers.ts";
import { casesNear } from "./nearby-cases.ts";
import { brief } from "./step.ts";

/** A way to pass a challenge without doing its work. */
export interface LazyPass {
  /** Such as "returning s unchanged". */
  answer: string;
  /** Whether the challenge is known to ask for more. If not, the lazy answer may simply be right. */
  asksForMore: boolean;
  /** What the organiser should do, as a sentence without its full stop. */
  fix: string;
  /** The keys of challenge.json that stop it, where some do. */
  settings?: Partial<Pick<Challenge, "io" | "compare">>;
}

/** The mildest first. */
const TIGHTER: NonNullable<LazyPass["settings"]>[] = [
  { io: "standard" },
  { io: "strict" },
  { compare: "exact" },
  { io: "strict", compare: "exact" },
];

async function passes(task: Task, host: Host, { solution, kind }: LazyAnswer, seed: string) {
  const options = { overrides: { kind }, terse: true, maxTimeouts: 1, repeats: REPEATS.none };
  try {
    return (await judgeSolution(host, task, solution, [seed], options)).verdict === "pass";
  } catch (error) {
    if (error instanceof MissingToolError && solution.source.length === 0) return false;
    throw error;
  }
}

function gives(lazy: LazyAnswer, item: Case, answer: Value | undefined): boolean {
  const given = lazy.gives(item);
  return given !== undefined && answer !== undefined && canonicalText(given) === canonicalText(answer);
}

async function settingsThatStop(task: Task, host: Host, lazy: LazyAnswer, seed: string) {
  const { io = DEFAULT_IO, compare } = task.challenge;
  for (const settings of TIGHTER) {
    const isChange = settings.io === "standard" ? io === "flexible" : settings.io !== io;
    if (!isChange || settings.compare === compare) continue;
    if (!(await passes(task.under(settings), host, lazy, seed))) return settings;
  }
  return undefined;
}

/** An allowed input on which the reference does more than the lazy answer. */
async function missingCase(task: Task, lazy: LazyAnswer): Promise<Case | undefined> {
  for (const item of casesNear(task.fixed)) {
    try {
      if ((await task.violations([item]))[0] !== undefined) continue;
      const answers = await task.solve([item]);
      if (!answers) return undefined;
      if (!gives(lazy, item, answers[0])) return item;
    } catch (error) {
      // The input is outside the reference's domain.
      if (!(error instanceof ChallengeError)) throw error;
    }
  }
  return undefined;
}

async function explain(task: Task, host: Host, lazy: LazyAnswer, seed: string): Promise<LazyPass> {
  const found = { answer: lazy.name, asksForMore: true };
  if (casesOf(await task.suite(seed)).every((item) => gives(lazy, item, item.expected))) {
    const missing = await missingCase(task, lazy);
    const example = missing ? `, such as ${brief(shownInput(missing))}` : ", if there is one";
    return { ...found, asksForMore: missing !== undefined, fix: `Add a case that it gets wrong${example}` };
  }
  const settings = await settingsThatStop(task, host, lazy, seed);
  if (settings) {
    const keys = Object.entries(settings).map(([key, value]) => `"${key}": "${value}"`);
    const stricter = settings.io === "standard" ? ', or "strict",' : "";
    return { ...found, settings, fix: `Set ${keys.join(" and ")}${stricter} in challenge.json` };
  }
  const fix = task.hasChecker
    ? "Make the checker reject it, or add a case that it gets wrong"
    : "Add a case that it gets wrong, or change the types so that the input does not read as the result";
  return { ...found, fix };
}

/** Judges answers that do no work, under the challenge's own rules. Gives those that pass. */
export function playLazyGolfer(task: Task, runner: Runner, seed = task.challenge.id): Promise<LazyPass[]> {
  return runner.withSharedDrivers(async (host) => {
    const found: LazyPass[] = [];
    for (const lazy of await lazyAnswersTo(task))
      if (await passes(task, host, lazy, seed)) found.push(await explain(task, host, lazy, seed));
    return found;
  });
}

/** Whether every case has an input that golfers can see. A challenge without input is meant to be such. */
export async function yieldsToLookupTable(task: Task, seed = task.challenge.id): Promise<boolean> {
  const keyOf = (item: Case) => canonicalText(shownInput(item));
  const visible = new Set(task.fixed.map(keyOf));
  const cases = casesOf(await task.suite(seed));
  return cases.some(({ input }) => input.length > 0) && cases.every((item) => visible.has(keyOf(item)));
}
