// Judges a solution that has passed on one more case.

import { isDeepStrictEqual } from "node:util";
import type { Case } from "../../challenge/cases.ts";
import type { Attempt } from "../../judge/attempt.ts";
import { failureOf } from "../../judge/explain.ts";
import { type Fault, FIT, isOverLimit, OUT_OF_STACK } from "../../judge/fault.ts";
import { failedRepeat, REPEATS, type Repeats } from "../../judge/repeats.ts";
import type { Value } from "../../model/type.ts";
import { textOf } from "../../text/utf8.ts";
import type { Entrant, FurtherJudgement } from "./entrant.ts";
import { requireSoundTool, runFurther, withEntrant } from "./entrant.ts";

/** How a solution failed a case. */
export interface Manner {
  /** The wrong answer, if it gave one of the right type; or else what is wrong with its random results. */
  answer?: Value;
  /** It broke a limit or ran out of stack, as a right solution does on an input that is too large. */
  isByLimit: boolean;
}

/** Enough to load the solution under its convention. */
const FEW_CASES = 8;

async function mannerOf(attempt: Attempt, fault: Fault, item: Case): Promise<Manner> {
  if (fault.verdict === "error") {
    // Only a case that runs alone has its stderr to itself.
    const alone = await attempt.runAlone(item);
    const isOutOfStack = OUT_OF_STACK.test(`${fault.message}\n${textOf(alone.stderr) ?? ""}`);
    return { isByLimit: isOutOfStack || isOverLimit(alone.fault ?? fault) };
  }
  if (isOverLimit(fault)) return { isByLimit: true };
  if (fault.sampled) return { answer: fault.sampled.gist, isByLimit: false };
  // There is only one wrong bool, however the solution spells it.
  const isOtherBool = typeof item.expected === "boolean" && fault.fit === FIT.answered;
  const answer = isOtherBool ? !item.expected : fault.readable ? (fault.actual as Value) : undefined;
  return { answer, isByLimit: false };
}

/** How it fails with `item` among the fixed cases. Nothing if it passes, or fails for some other reason. */
export async function failureOnCase(
  entrant: Entrant,
  item: Case,
  repeats: Repeats = REPEATS.offered,
): Promise<(FurtherJudgement & Manner) | undefined> {
  const { task, standing, hint } = entrant;
  const suite = await task.suite(standing);
  return withEntrant(entrant, [...suite.signatures, item.signature], async (judge) => {
    const few = {
      ...suite,
      fixed: suite.fixed.slice(0, FEW_CASES),
      random: suite.random.slice(0, FEW_CASES),
    };
    const first = await judge.judge(few.fixed.length + few.random.length > 0 ? { ...few, hidden: [] } : few);
    const known = isDeepStrictEqual(first.convention, hint) ? judge.passing : undefined;
    let failed = known && (await runFurther(known, [item]));
    if (failed && !failed.fault) {
      failed = await failedRepeat(failed, { ...suite, fixed: [item], random: [], hidden: [] }, repeats);
      if (!failed) return undefined;
    }
    const whole = await judge.judge({ ...suite, fixed: [...suite.fixed, item] });
    await requireSoundTool(entrant, whole);
    const attempt = failed ?? (whole.failedCase === item ? judge.latest : undefined);
    const fault = attempt?.fault;
    if (!attempt || !fault) return undefined;
    // A pass under the same convention is luck, but a limit only counts the second time.
    const isLuck = isDeepStrictEqual(whole.convention, hint) && !isOverLimit(fault);
    if (whole.verdict === "pass" && !isLuck) return undefined;
    const convention = failed ? first.convention : whole.convention;
    const failure = await failureOf({ ...fault, readable: false }, task, convention ?? undefined);
    const manner = await mannerOf(attempt, fault, item);
    return { verdict: fault.verdict, convention, failure, failedCase: item, ...manner };
  });
}
