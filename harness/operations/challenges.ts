import { challengeIds } from "../challenge/challenge.ts";
import { type Description, describeChallenge, type Summary, summarize } from "../challenge/describe.ts";
import { withTags } from "../challenge/tags.ts";
import { byOrder, loadChallenge } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";

export interface ListOptions {
  /** Only the challenges that have all of these. */
  tags?: readonly string[];
}

export function list(contest: Contest, { tags }: ListOptions = {}): Promise<Summary[]> {
  const challenges = challengeIds(contest).map((id) => loadChallenge(contest, id));
  return Promise.all(withTags(challenges, tags).sort(byOrder).map(summarize));
}

export async function show(contest: Contest, id: string): Promise<Description> {
  return describeChallenge(loadChallenge(contest, id));
}
