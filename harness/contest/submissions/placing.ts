import type { Report } from "../../judge/report.ts";
import { profileOf } from "../people/roster.ts";
import { slotOf } from "../ranking/rank.ts";
import type { ChallengeView } from "../visibility/challenge-view.ts";
import type { Kept } from "./keep.ts";
import type { Assessment } from "./record.ts";

/** Where a passing submission left its golfer. */
export interface Placing {
  id: string;
  golfer: string;
  /** The name that they chose, if it is not their id. */
  displayName?: string;
  file?: string;
  submitted: string;
  /** It had been submitted before, and keeps that time. */
  repeated: boolean;
  /** Why it takes no rank. */
  unranked?: string;
  /** These describe the golfer's entry in this language, which may be an earlier, better submission. */
  rank?: number;
  points?: number;
  languageRank?: number;
  entryBytes?: number;
  entryScore?: number;
  /** The score that is stored, which for a repeated submission is its first. */
  score?: number;
}

export interface SubmitReport extends Report, Partial<Placing> {
  /** It did not pass, and is kept to be judged again if the challenge changes. */
  kept?: true;
}

/** `view` is the challenge as the one who is told may see it. Without `isRanked`, the board is left out. */
export function placingOf(
  view: ChallengeView,
  { submission, repeated }: Extract<Kept, { kind: "stored" }>,
  isRanked = true,
): Placing {
  const { golfer, file, submitted, unranked, language } = view.versionOf(submission);
  const slot = slotOf({ golfer, language });
  const entry = unranked || !isRanked ? undefined : view.board.entries.find((each) => slotOf(each) === slot);
  const { rank, points, languageRank, bytes: entryBytes, score: entryScore } = entry ?? {};
  const standing = entry && { rank, points, languageRank, entryBytes, entryScore };
  const { displayName } = profileOf(view.challenge.contest.root, golfer);
  const { id, score } = submission.record;
  return { id, golfer, displayName, file, submitted, repeated, unranked, score, ...standing };
}

/** The report of a rejected submission, which may have passed this time and failed an earlier one. */
export function rejectionOf(report: Report, { verdict, failedOn }: Assessment): SubmitReport {
  if (report.verdict !== "pass") return { ...report, kept: true };
  const message = failedOn
    ? "failed a case when it was judged before, and that case still stands; a solution must be right every time"
    : "did not pass when it was judged before, and that verdict stands";
  const cases = { passed: report.cases.total - 1, total: report.cases.total };
  const { score, scoredOn, ...unscored } = report;
  return { ...unscored, verdict, seed: failedOn?.seed ?? "", cases, failure: { message }, kept: true };
}
