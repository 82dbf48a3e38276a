// A record keeps why a submission failed, but not what it answered. That is found by running it again.

import type { Case } from "../../challenge/cases.ts";
import { Task } from "../../challenge/task.ts";
import { ChallengeState } from "../../contest/challenge-state.ts";
import { loadChallenge, standingSeed } from "../../contest/challenges.ts";
import type { Contest } from "../../contest/contest.ts";
import { checkGolferName } from "../../contest/golfer.ts";
import { findFailedCase } from "../../contest/submissions/failed-case.ts";
import type { Rejected } from "../../contest/submissions/rejected.ts";
import type { Submission } from "../../contest/submissions/submission.ts";
import { organiserView } from "../../contest/visibility/challenge-view.ts";
import { InputError } from "../../errors.ts";
import { type Judgement, QUICK_ANSWER } from "../../judge/judge.ts";
import { withJudge } from "../../judge/judge-seeds.ts";
import { judgeSolution } from "../../judge/judge-solution.ts";
import type { Report } from "../../judge/report.ts";
import { taskWith } from "../../judge/task.ts";
import { Runner } from "../../runner/runner.ts";
import { scoreOf } from "../../solution/solution.ts";

/** The judge says nothing of a hidden case, and the organiser may see all. */
const asVisible = (item: Case): Case => ({ ...item, origin: "fixed" });

async function judgeOpenly(
  runner: Runner,
  task: Task,
  sent: Submission | Rejected,
  failed?: Case,
): Promise<Judgement> {
  const { solution, record } = sent;
  const suite = await task.suite(("seed" in sent && sent.seed) || standingSeed(task.challenge));
  const first = failed ? [asVisible(failed)] : [];
  const signatures = [...suite.signatures, ...first.map(({ signature }) => signature)];
  const alone =
    failed &&
    record.convention &&
    (await withJudge(runner, task, solution, signatures, { only: record.convention }, (judge) =>
      judge.judge({ ...suite, fixed: first, random: [], hidden: [] }),
    ));
  if (alone && alone.verdict !== "pass") return alone;
  const fixed = [...first, ...[...suite.fixed, ...suite.hidden].map(asVisible)];
  // A score on these cases would not be the submission's.
  const open = taskWith(task.without("score"), {
    suite: async () => ({ ...suite, fixed, hidden: [], signatures }),
  });
  return judgeSolution(runner, open, solution, [suite.seed], {
    ...QUICK_ANSWER,
    overrides: "overrides" in sent ? sent.overrides : undefined,
  });
}

/** Runs a submission on the case that it failed, hidden or not, or else on all of them. Nothing is stored. */
export async function runAgain(
  contest: Contest,
  { challenge: id, golfer, id: wanted }: { challenge: string; golfer: string; id: string },
): Promise<Report> {
  checkGolferName(golfer);
  const challenge = loadChallenge(contest, id);
  const all = organiserView(new ChallengeState(challenge, null)).sent(golfer);
  const sent = all.find(({ shown }) => shown.id === wanted)?.submission;
  if (!sent) throw new InputError(`There is no submission ${wanted}. See golf submissions.`);
  const [task, runner] = await Promise.all([Task.load(challenge), Runner.open(contest)]);
  try {
    const failed = await findFailedCase(challenge, task, sent);
    const { failedCase: _, hasFailedStep: __, ...judgement } = await judgeOpenly(runner, task, sent, failed);
    const { language, flags } = sent.solution;
    // The seed is left out, since the standing one may be secret and the console may be on a projector.
    return {
      ...judgement,
      seed: "",
      ...scoreOf(sent.solution),
      language: language.id,
      flags,
      par: null,
      notices: [],
    };
  } finally {
    await Promise.all([runner.close(), task.rest()]);
  }
}
