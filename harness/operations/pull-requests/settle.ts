import { join } from "node:path";
import type { Contest } from "../../contest/contest.ts";
import { withSandbox } from "../../contest/contest.ts";
import { withBoardLock } from "../../contest/publish.ts";
import { InputError } from "../../errors.ts";
import { writeAtomic } from "../../files/atomic.ts";
import { Runner } from "../../runner/runner.ts";
import type { SandboxMode } from "../../sandbox/modes.ts";
import { type ScoreReport, score } from "../score.ts";
import { type ReviewedFile, reviewedFileOf } from "./check.ts";
import { Corrections, recordBytes } from "./corrections.ts";
import { changedPaths, Repository } from "./git.ts";
import { judgeProposal, type Review } from "./judging.ts";
import { lastSettled, type Merge, SETTLED } from "./merges.ts";
import { forbiddenChanges, isOwn, isRecordPath, type Problem } from "./rules.ts";

export interface SettledMerge {
  number: number;
  author: string;
  submissions: ReviewedFile[];
  problems: Problem[];
  /** Forbidden changes under solutions/ that were merged all the same, and are now taken back. */
  undone: string[];
}

export interface Settlement {
  merges: SettledMerge[];
  score: ScoreReport;
}

async function settleOne(review: Review, corrections: Corrections, merge: Merge): Promise<SettledMerge> {
  const { contest, repository } = review;
  const { number, author, at, fromFork } = merge;
  const treeOf = (revision: string) => repository.tree(repository.commit(revision));
  const [before, after] = [treeOf(merge.before), treeOf(merge.after)];
  const trusted = corrections.over(before);
  const proposal = { author, at, before, after, head: treeOf(merge.head), trusted };
  const forbidden = forbiddenChanges(contest, proposal);
  const { submissions, problems } = await judgeProposal(review, proposal, forbidden);
  const undone = forbidden
    .map(({ file }) => file)
    .filter((file) => file.startsWith("solutions/") && (fromFork || isOwn(file, author)));

  for (const path of changedPaths(before, after)) {
    // No record that the author wrote stays. One that is not written again below has `score` stamp its file now.
    const isClaim = isOwn(path, author) && isRecordPath(path) && after.has(path);
    if (isClaim || undone.includes(path)) corrections.set(path, after, trusted.read(path));
    else corrections.drop(path);
  }
  for (const { file, record } of submissions) {
    if (!undone.includes(`${file}.json`)) corrections.set(`${file}.json`, after, recordBytes(record));
  }
  const shown = submissions.map(reviewedFileOf);
  return { number, author, submissions: shown, problems: [...forbidden, ...problems], undone };
}

/** Writes the trusted records of merged pull requests, given oldest first, and rebuilds the scoreboard. */
export async function settlePullRequests(
  given: Contest,
  merges: Merge[],
  { sandbox = "required" }: { sandbox?: SandboxMode } = {},
): Promise<Settlement> {
  const contest = withSandbox(given, sandbox);
  const repository = new Repository(contest.root);
  const mark = lastSettled(contest, repository);
  const due = merges.filter(({ number, after }) => {
    if (!repository.isAncestor(repository.commit(after), "HEAD"))
      throw new InputError(`Pull request ${number} is not merged into HEAD. Check out the base branch.`);
    return !mark || !repository.isAncestor(after, mark);
  });
  const settled: SettledMerge[] = [];
  const last = due.at(-1);
  if (last) {
    const review = { contest, repository, runner: await Runner.open(contest), onFreshSeed: false };
    const corrections = new Corrections(contest, repository);
    for (const merge of due) settled.push(await settleOne(review, corrections, merge));
    await withBoardLock(contest, () => {
      corrections.write(contest.root, repository.tree("HEAD"));
      writeAtomic(join(contest.root, SETTLED), `${repository.commit(last.after)}\n`);
    });
  }
  return { merges: settled, score: await score(contest, { sandbox }) };
}
