import type { Scale } from "../../model/merit.ts";
import type { Verdict } from "../../model/verdict.ts";
import { byCodePoint } from "../../text/phrases.ts";
import { countedSize, type Submission } from "../submissions/submission.ts";
import type { Contender } from "./rank.ts";

export interface HistoryItem extends Contender, Scale {
  challenge: string;
  /** On today's cases. */
  verdict: Verdict;
  /** Why it takes no rank though it passes. */
  unranked?: string;
}

export function oldestFirst(submissions: readonly Submission[]): Submission[] {
  return submissions
    .map((submission) => ({
      submission,
      time: Date.parse(submission.record.submitted),
      bytes: countedSize(submission).bytes,
    }))
    .sort((a, b) => a.time - b.time || b.bytes - a.bytes || byCodePoint(a.submission.file, b.submission.file))
    .map(({ submission }) => submission);
}
