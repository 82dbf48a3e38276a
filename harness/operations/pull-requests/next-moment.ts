import type { Contest } from "../../contest/contest.ts";
import { readContestState } from "../../contest/state.ts";
import { steadySpan } from "../../contest/visibility/access.ts";
import { InputError } from "../../errors.ts";

/** The first time after `after` at which a challenge opens or closes, or the board freezes. Null if there is none. */
export async function nextMoment(contest: Contest, after: string): Promise<string | null> {
  const since = Date.parse(after);
  if (Number.isNaN(since))
    throw new InputError(`--after ${after}: this is not a time. Write it like 2030-01-31T12:00:00Z.`);
  const { challenges } = await readContestState(contest);
  const periods = challenges.flatMap(({ challenge }) => (challenge.draft ? [] : challenge));
  const { until } = steadySpan(periods, since, contest);
  return Number.isFinite(until) ? new Date(until).toISOString() : null;
}
