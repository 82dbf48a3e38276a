import type { Contest } from "../contest/contest.ts";
import { QUICK_ANSWER } from "../judge/judge.ts";
import { readOwnInput } from "../judge/own-input.ts";
import { judgePrepared } from "../judge/report.ts";
import { type TriedReport, withTried } from "../judge/tried.ts";
import { type CheckRequest, challengeFor, judgeOptionsOf, withRequest } from "./check.ts";

/** Judges a solution, and then runs it on the golfer's own input. Whoever has the folder has the reference too. */
export function checkAndTry(contest: Contest, request: CheckRequest, input: string): Promise<TriedReport> {
  const challenge = challengeFor(contest, request);
  return withRequest(challenge, request, async (runner, task, prepared, seed) => {
    const own = await readOwnInput(task, input);
    const options = { ...judgeOptionsOf(request, challenge), ...QUICK_ANSWER };
    const checked = await judgePrepared(runner, task, prepared, [seed], options);
    return withTried(runner, task, checked, own, true);
  });
}
