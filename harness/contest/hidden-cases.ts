// Hidden cases are often kept out of git, so a folder without them does not mean that they were removed.

import { CASE_FOLDERS } from "../challenge/case-files.ts";
import { type Challenge, hasFile, labelOf } from "../challenge/challenge.ts";
import type { Submission } from "./submissions/submission.ts";

export const hasHiddenFiles = (challenge: Challenge) =>
  hasFile(challenge, "hidden.json") || hasFile(challenge, CASE_FOLDERS.hidden);

/** Whether these submissions were judged on hidden cases that are not here. */
export const lacksHiddenCases = (challenge: Challenge, submissions: readonly Submission[]) =>
  submissions.some(({ record }) => record.metHidden) && !hasHiddenFiles(challenge);

export const hiddenCasesNotice = (challenge: Challenge) =>
  `${labelOf(challenge, "hidden.json")} is missing, but its entries were judged on hidden cases. Their verdicts stand, ` +
  "and nothing new ranks. Put the cases back, or write [] in that file if you removed them on purpose.";
