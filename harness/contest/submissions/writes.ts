// The changes that keep.ts asks for, and the one place where they are made.

import type { Value } from "../../model/type.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { Prepared } from "../../solution/prepare.ts";
import type { ChallengeState } from "../challenge-state.ts";
import { tellVerdictChange } from "../messages/changes.ts";
import type { SubmissionRecord } from "./record.ts";
import type { Rejected } from "./rejected.ts";
import { removeRejected, trimRejected, writeRejected } from "./rejected.ts";
import { writeRecord, writeSubmission } from "./stored.ts";
import type { Submission } from "./submission.ts";

export type Write =
  /** A new file in solutions/, with its record. */
  | { kind: "file"; submission: Submission; sources: Prepared["sources"] }
  /** A new record for a file that is there already. */
  | { kind: "record"; submission: Submission }
  /** A record that no file matches any more, kept for its ruling. */
  | { kind: "ruling"; file: string; record: SubmissionRecord }
  | { kind: "reject"; rejected: Rejected }
  | { kind: "unreject"; rejected: Rejected }
  /** A message to the golfer, if the submission has begun or ceased to pass. */
  | { kind: "tell"; submission: Submission; before: Verdict; failedInput?: Value[] };

function perform(state: ChallengeState, write: Write): void {
  const { contest } = state.challenge;
  const { root } = contest;
  if (write.kind === "file") writeSubmission(root, write.submission, write.sources);
  else if (write.kind === "record") writeRecord(root, write.submission);
  else if (write.kind === "ruling") writeRecord(root, write);
  else if (write.kind === "unreject") removeRejected(root, write.rejected);
  else if (write.kind === "tell") tellVerdictChange(state, write.submission, write.before, write.failedInput);
  else {
    writeRejected(root, write.rejected);
    trimRejected(contest, write.rejected);
  }
}

/** Changes `state` as if the writes had been made, and touches no file. */
export function assumeWrites(state: ChallengeState, writes: readonly Write[]): void {
  for (const write of writes)
    if (write.kind === "file" || write.kind === "record") state.put(write.submission);
}

/** Makes the writes in order. `state` gains only those that succeed. The caller holds the board's lock. */
export function makeWrites(state: ChallengeState, writes: readonly Write[]): void {
  for (const write of writes) {
    perform(state, write);
    assumeWrites(state, [write]);
  }
}
