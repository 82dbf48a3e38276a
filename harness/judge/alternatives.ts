// An answer that fails may have been written for a sibling dialect, or for a free flag that the golfer left out.

import { isForeseen } from "../errors.ts";
import { paidFlags } from "../languages/flags.ts";
import type { Language } from "../languages/language.ts";
import type { Verdict } from "../model/verdict.ts";
import type { Host } from "../session/session.ts";
import { type Solution, sourceText } from "../solution/solution.ts";
import type { Judgement, JudgeOptions } from "./judge.ts";
import { withJudge } from "./judge-seeds.ts";
import { REPEATS } from "./repeats.ts";
import type { TaskToJudge } from "./task.ts";

/** The same source passes every case that is not hidden, in this language and with these flags. */
export interface Alternative {
  /** Missing if the language stays the same. */
  language?: { id: string; name: string };
  /** The golfer's flags and the added one. Missing if the flags stay the same. */
  flags?: string;
}

const USUAL_VERDICTS: Verdict[] = ["wrong", "error", "compile-error"];
const MAX_TRIES = 3;
/** A solution that breaks a limit after more passes than this is slow, and would be as slow another way. */
const MAX_PASSES_BEFORE_LIMIT = 8;

/** The same source in each dialect, and with each free flag, that its language's definition suggests after this verdict. */
function alternativesOf(solution: Solution, verdict: Verdict, allowed: readonly Language[]): Solution[] {
  const { language: own, source } = solution;
  const text = sourceText(source);
  const matches = (pattern: string | undefined) => pattern !== undefined && new RegExp(pattern).test(text);
  return (own.alternatives ?? []).flatMap(({ after = USUAL_VERDICTS, has = "", lacks, ...other }) => {
    if (!after.includes(verdict) || !matches(has) || matches(lacks)) return [];
    const id = other.language === own.id ? own.like : (other.language ?? own.id);
    const language = allowed.find((each) => each.id === id && each.extensions.includes(own.extensions[0]));
    const flags = [solution.flags, other.flags].filter(Boolean).join(" ");
    // A free flag is free only once, so adding one that the golfer has given already would cost bytes.
    const isFree = language && paidFlags(flags, language) === paidFlags(solution.flags, language);
    return isFree ? [{ language, source, flags }] : [];
  });
}

async function passes(
  host: Host,
  task: TaskToJudge,
  form: Solution,
  failed: Judgement,
  options: JudgeOptions,
) {
  const suite = { ...(await task.suite(failed.seed)), hidden: [] };
  const first = failed.failedCase ? [failed.failedCase] : suite.fixed.slice(0, 1);
  // Each way to give the input may hang again, so after a hang only the one that fitted best is tried.
  const input = failed.verdict === "timeout" ? failed.convention?.input : undefined;
  const overrides = { ...(input && { input }), ...options.overrides };
  const quick = { overrides, lanes: options.lanes, terse: true, maxTimeouts: 0, repeats: REPEATS.none };
  return withJudge(host, task, form, suite.signatures, quick, async (judge) => {
    // Nearly every alternative fails the same case again, so that case goes first, by itself.
    if ((await judge.judge({ ...suite, fixed: first, random: [] })).verdict !== "pass") return false;
    // The convention that passed that one case may have done so by luck, so the search starts afresh.
    judge.passing = undefined;
    return (await judge.judge(suite)).verdict === "pass";
  });
}

/** `failed` must be on a seed that the golfer may know. No hidden case is run. */
export async function passingAlternative(
  host: Host,
  task: TaskToJudge,
  solution: Solution,
  failed: Judgement,
  options: JudgeOptions,
): Promise<Alternative | undefined> {
  const { verdict, failedCase, cases } = failed;
  const isSlow = !USUAL_VERDICTS.includes(verdict) && cases.passed > MAX_PASSES_BEFORE_LIMIT;
  if (failedCase?.origin === "hidden" || isSlow) return undefined;
  for (const form of alternativesOf(solution, verdict, options.alternativesIn ?? []).slice(0, MAX_TRIES)) {
    const isPassing = await passes(host, task, form, failed, options).catch((error) => {
      // The dialect may not be installed, and advice is never worth failing for.
      if (isForeseen(error)) return false;
      throw error;
    });
    if (!isPassing) continue;
    const { language, flags } = form;
    return {
      language: language.id === solution.language.id ? undefined : { id: language.id, name: language.name },
      flags: flags === solution.flags ? undefined : flags,
    };
  }
  return undefined;
}
