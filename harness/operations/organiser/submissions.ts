import { shownInput } from "../../challenge/cases.ts";
import { Task } from "../../challenge/task.ts";
import type { ContestChallenge } from "../../contest/challenges.ts";
import { loadChallenge } from "../../contest/challenges.ts";
import type { Contest } from "../../contest/contest.ts";
import { checkGolferName } from "../../contest/golfer.ts";
import { golferCalled, namesIn } from "../../contest/people/names.ts";
import { readContestState } from "../../contest/state.ts";
import { findFailedCase } from "../../contest/submissions/failed-case.ts";
import type { Submission } from "../../contest/submissions/submission.ts";
import { ORGANISER } from "../../contest/visibility/access.ts";
import type { SentSubmission } from "../../contest/visibility/challenge-view.ts";
import { viewOf } from "../../contest/visibility/view.ts";
import { InputError, isForeseen } from "../../errors.ts";
import type { Value } from "../../model/type.ts";
import { once } from "../../once.ts";

export interface FailedCase {
  origin: "fixed" | "hidden" | "random";
  input: Value[];
  expected: Value | null;
}

export interface AdminSubmission extends SentSubmission {
  isDisqualified?: boolean;
  failedCase?: FailedCase;
}

export interface SubmissionFilter {
  challenge?: string;
  golfer?: string;
  /** One submission. Only then is a failing case other than a hidden one looked for, since that takes longer. */
  id?: string;
}

const isDisqualified = ({ record }: Submission) => record.disqualified !== undefined;
const bySubmitted = (a: ListedSubmission, b: ListedSubmission) =>
  Date.parse(a.submitted) - Date.parse(b.submitted);

async function failedCaseOf(challenge: ContestChallenge, task: Promise<Task>, submission: Submission) {
  try {
    const item = await findFailedCase(challenge, await task, submission);
    return item && { origin: item.origin, input: shownInput(item), expected: item.expected ?? null };
  } catch (error) {
    // A broken challenge must not hide its submissions.
    if (isForeseen(error)) return undefined;
    throw error;
  }
}

/** Every submission with its source, rejected ones too, oldest first. */
export async function submissions(
  contest: Contest,
  filter: SubmissionFilter = {},
): Promise<AdminSubmission[]> {
  if (filter.challenge !== undefined) loadChallenge(contest, filter.challenge);
  const golfer = filter.golfer && golferCalled(namesIn(contest.root), filter.golfer);
  if (golfer !== undefined) checkGolferName(golfer);
  const all: AdminSubmission[] = [];
  for (const view of viewOf(await readContestState(contest), ORGANISER).challenges) {
    if (view.id !== (filter.challenge ?? view.id)) continue;
    const task = once(() => Task.load(view.challenge));
    for (const { shown, submission } of view.sent(golfer)) {
      if (shown.id !== (filter.id ?? shown.id)) continue;
      const isWanted =
        shown.verdict !== "pass" && (filter.id !== undefined || submission.record.hiddenCase !== undefined);
      const failedCase = isWanted ? await failedCaseOf(view.challenge, task(), submission) : undefined;
      all.push({ ...shown, isDisqualified: isDisqualified(submission), failedCase });
    }
  }
  return all.sort(bySubmitted);
}

export type ListedSubmission = Omit<AdminSubmission, "sourceBase64" | "failedCase">;

/** As `submissions`, but light enough to ask for every few seconds: no sources, and no challenge's code is run. */
export async function submissionList(contest: Contest): Promise<ListedSubmission[]> {
  return viewOf(await readContestState(contest), ORGANISER)
    .challenges.flatMap((view) => view.sent())
    .map(({ shown: { sourceBase64: _, ...row }, submission }) => ({
      ...row,
      isDisqualified: isDisqualified(submission),
    }))
    .sort(bySubmitted);
}

/** One submission, with its failing case. */
export async function submission(
  contest: Contest,
  filter: SubmissionFilter & { id: string },
): Promise<AdminSubmission> {
  const [found, rival] = await submissions(contest, filter);
  if (!found) throw new InputError(`There is no submission ${filter.id}. See golf submissions.`);
  if (rival && (rival.golfer !== found.golfer || rival.challenge !== found.challenge))
    throw new InputError(
      `Several submissions have the id ${filter.id}. Name the challenge and the golfer too.`,
    );
  return found;
}
