import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freshSeed } from "../../challenge/random.ts";
import { Task } from "../../challenge/task.ts";
import type { ContestChallenge } from "../../contest/challenges.ts";
import { loadChallenge, requireAllowed } from "../../contest/challenges.ts";
import type { Contest } from "../../contest/contest.ts";
import { termsOf } from "../../contest/fingerprint.ts";
import { exclusionText } from "../../contest/ranking/exclusion.ts";
import { arrivalAt, isLate } from "../../contest/submissions/admit.ts";
import type { ReadyChallenge } from "../../contest/submissions/assess.ts";
import { asNewFile, assessFile } from "../../contest/submissions/assess-stored.ts";
import { nextRecord } from "../../contest/submissions/next-record.ts";
import { submissionId } from "../../contest/submissions/record.ts";
import { readStoredFile } from "../../contest/submissions/stored.ts";
import type { NewFile, StoredFile, Submission } from "../../contest/submissions/submission.ts";
import { asGolfersFault, blameOf, messageOf } from "../../errors.ts";
import { writeAtomic } from "../../files/atomic.ts";
import { MAX_SOURCE_BYTES } from "../../model/limits.ts";
import type { Runner } from "../../runner/runner.ts";
import { withoutLabel } from "../../text/phrases.ts";

import { changedPaths, type Repository } from "./git.ts";
import {
  folderOf,
  hasPlainName,
  isInGolferFolder,
  isRecordPath,
  type Problem,
  type Proposal,
  partsOf,
  trustedRecords,
} from "./rules.ts";

/** What judging pull requests needs. */
export interface Review {
  contest: Contest;
  repository: Repository;
  runner: Runner;
  /** As `submit` does. Without it, only the standing seed counts, as in `score`. */
  onFreshSeed: boolean;
}

/** Copies the author's folders as plain files, so that a module finds its helpers and nothing else. */
function copyFolders(copy: string, folders: Set<string>, repository: Repository, { head }: Proposal): void {
  for (const [path, entry] of head) {
    if (!folders.has(folderOf(path)) || !hasPlainName(path) || entry.bytes > MAX_SOURCE_BYTES) continue;
    const content = repository.read(entry);
    if (content) writeAtomic(join(copy, path), content, { durable: false });
  }
}

/** Of a submitted record, only the language, the flags and the convention are used. */
function readCopy(challenge: ContestChallenge, copy: string, found: StoredFile): Submission | NewFile {
  const read = readStoredFile(
    { ...challenge.contest, root: copy },
    found,
    existsSync(join(copy, `${found.file}.json`)),
    challenge,
  );
  // A script that a record claims to come from the file is made again.
  return "record" in read && (read.record.bundle || read.record.tidied) ? asNewFile(copy, read) : read;
}

function objectionTo(challenge: ContestChallenge, submission: Submission): string | undefined {
  const { record, solution } = submission;
  if (record.verdict !== "pass") {
    const seed = record.failedOn?.seed;
    return `${record.verdict}: ${record.reason}${seed === undefined ? "" : ` (seed ${seed})`}`;
  }
  if (isLate(challenge, record))
    return `${challenge.id} closed at ${challenge.closes}, and this came at ${record.submitted}.`;
  requireAllowed(challenge, solution.language);
  return record.disqualified && exclusionText({ cause: "disqualified", detail: record.disqualified.reason });
}

/** Judges each submission that the permitted changes touch, and gives it the record that can be trusted. */
export async function judgeProposal(review: Review, proposal: Proposal, forbidden: Problem[]) {
  const { contest, repository } = review;
  const { before, after, head, at } = proposal;
  const refused = new Set(forbidden.map(({ file }) => file));
  const changed = new Set(changedPaths(before, after).filter((path) => !refused.has(path)));
  const known = trustedRecords(contest, proposal);
  const files = [...after.keys()].filter((file) => {
    if (!isInGolferFolder(file) || isRecordPath(file) || refused.has(file) || !head.has(file)) return false;
    return partsOf(file, known.get(file)).some((part) => changed.has(part));
  });
  const submissions: Submission[] = [];
  const problems: Problem[] = [];
  const copy = mkdtempSync(join(tmpdir(), "golf-entry-"));
  try {
    copyFolders(copy, new Set(files.map(folderOf)), repository, proposal);
    let ready: ReadyChallenge | undefined;
    for (const file of files) {
      const [, id = "", golfer = ""] = file.split("/");
      if (ready?.challenge.id !== id) {
        const challenge = loadChallenge(contest, id);
        ready = {
          runner: review.runner,
          challenge,
          terms: termsOf(challenge),
          task: await Task.load(challenge),
        };
      }
      const { challenge } = ready;
      const found = { challenge: id, golfer, file };
      try {
        const stored = asGolfersFault(() => readCopy(challenge, copy, found));
        const assessed = await assessFile(ready, copy, stored, {
          seed: review.onFreshSeed ? freshSeed() : undefined,
        });
        const { solution } = assessed.prepared;
        // What the base branch knows of it, under any name, is all the history that counts.
        const earlier = [...known.values()].filter((record) => record.id === submissionId(found, solution));
        const record = await nextRecord(challenge, assessed, {
          golfer,
          earlier,
          arrival: arrivalAt(challenge, at),
        });
        const submission = { ...found, solution, record };
        submissions.push(submission);
        const message = objectionTo(challenge, submission);
        if (message) problems.push({ file, message });
      } catch (error) {
        if (blameOf(error) !== "golfer") throw error;
        problems.push({ file, message: withoutLabel(messageOf(error), file) });
      }
    }
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
  return { submissions, problems };
}
