import type { ContestChallenge } from "../challenges.ts";
import { golferKey } from "../golfer.ts";
import { lacksHiddenCases } from "../hidden-cases.ts";
import { readRoster } from "../people/roster.ts";
import { isEarly, isLate } from "../submissions/admit.ts";
import type { Submission } from "../submissions/submission.ts";

/** Why a submission may take no rank, whatever its verdict. `cause` is public, and `detail` may quote the source. */
export interface Exclusion {
  cause:
    | "disqualified"
    | "banned"
    | "after the close"
    | "unranked golfer"
    | "before the opening"
    | "language not allowed"
    | "not judged on the hidden cases";
  detail?: string;
}

export const exclusionText = ({ cause, detail }: Exclusion) => (detail ? `${cause}: ${detail}` : cause);

/** For a label with no room for the detail. */
export const briefExclusion = (text: string) => text.replace(/:.*/s, "");

export function exclusionsAmong(challenge: ContestChallenge, submissions: readonly Submission[]) {
  const { contest } = challenge;
  const { profiles } = readRoster(contest.root);
  // By id, so that a copy under another name is ruled out too.
  const rulings = new Map(
    submissions.flatMap(({ record }) => (record.disqualified ? [[record.id, record.disqualified]] : [])),
  );
  const lacksHidden = lacksHiddenCases(challenge, submissions);
  return ({ golfer, solution, record }: Submission): Exclusion | undefined => {
    const ruling = rulings.get(record.id);
    if (ruling) return { cause: "disqualified", detail: ruling.reason };
    if (profiles.get(golferKey(golfer))?.banned) return { cause: "banned" };
    if (isLate(challenge, record)) return { cause: "after the close" };
    if (contest.unranked.has(golferKey(golfer))) return { cause: "unranked golfer" };
    if (isEarly(challenge, record)) return { cause: "before the opening" };
    if (!challenge.allowed.includes(solution.language)) return { cause: "language not allowed" };
    return lacksHidden && record.metHidden === false
      ? { cause: "not judged on the hidden cases" }
      : undefined;
  };
}
