import * as v from "valibot";
import type { Contest } from "../../contest/contest.ts";
import { withSandbox } from "../../contest/contest.ts";
import { contenderOf } from "../../contest/ranking/board.ts";
import type { Submission } from "../../contest/submissions/submission.ts";
import { InputError } from "../../errors.ts";
import { instant } from "../../files/instant.ts";
import type { Verdict } from "../../model/verdict.ts";
import { Runner } from "../../runner/runner.ts";
import type { SandboxMode } from "../../sandbox/modes.ts";
import { changedPaths, Repository } from "./git.ts";
import { judgeProposal } from "./judging.ts";
import { forbiddenChanges, isInGolferFolder, isRecordPath, type Problem, type Proposal } from "./rules.ts";

export interface PullRequest {
  /** Its last commit. The base branch is the one checked out. */
  head: string;
  author: string;
  /** When the host first saw that commit. Now, by default. */
  at?: string;
  /** `required` by default. */
  sandbox?: SandboxMode;
}

export interface ReviewedFile {
  file: string;
  verdict: Verdict;
  language: string;
  bytes: number;
  /** For a pass, on a challenge with `score.*`. */
  score?: number;
  submitted: string;
}

export interface PullRequestReport {
  accepted: boolean;
  submissions: ReviewedFile[];
  withdrawn: string[];
  problems: Problem[];
  notices: string[];
}

export function reviewedFileOf(submission: Submission): ReviewedFile {
  const { language, bytes, submitted } = contenderOf(submission);
  const { verdict, score } = submission.record;
  return { file: submission.file, verdict, language, bytes, score, submitted };
}

/** Decides whether a pull request is a fair entry. It changes no file of the contest. */
export async function checkPullRequest(given: Contest, request: PullRequest): Promise<PullRequestReport> {
  const { author, sandbox = "required" } = request;
  const contest = withSandbox(given, sandbox);
  const time = v.safeParse(instant, request.at ?? new Date().toISOString());
  if (!time.success) throw new InputError(`--at ${time.issues[0].message}.`);
  const at = time.output;
  const repository = new Repository(contest.root);
  const head = repository.commit(request.head);
  const fork = repository.mergeBase("HEAD", head);
  if (!fork) throw new InputError(`${request.head} shares no history with HEAD. Fetch the whole history.`);
  const [base, before, after] = [repository.tree("HEAD"), repository.tree(fork), repository.tree(head)];
  const trusted = { paths: [...base.keys()], read: (path: string) => repository.read(base.get(path)) };
  const proposal: Proposal = { author, at, before, after, head: after, trusted };
  const forbidden = forbiddenChanges(contest, proposal);
  if (forbidden.length > 0)
    return { accepted: false, submissions: [], withdrawn: [], problems: forbidden, notices: [] };

  const runner = await Runner.open(contest);
  const review = { contest, repository, runner, onFreshSeed: true };
  const { submissions, problems } = await judgeProposal(review, proposal, []);
  const changed = changedPaths(before, after);
  const unchanged = `${request.head} changes nothing. Check out the base branch, and name the entry's commit.`;
  return {
    accepted: problems.length === 0,
    submissions: submissions.map(reviewedFileOf),
    withdrawn: changed.filter((path) => isInGolferFolder(path) && !isRecordPath(path) && !after.has(path)),
    problems,
    notices: [...runner.notices, ...(changed.length === 0 ? [unchanged] : [])],
  };
}
