import { availableParallelism } from "node:os";
import { drawnCase } from "../challenge/final-cases.ts";
import { Task } from "../challenge/task.ts";
import { ChallengeState } from "../contest/challenge-state.ts";
import { loadChallenge } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { readyForFinal } from "../contest/finality.ts";
import { withBoardLock } from "../contest/publish.ts";
import type { InputResult } from "../contest/refutations/doubt.ts";
import { addOffer } from "../contest/refutations/offers.ts";
import { finalCasesIn } from "../contest/refutations/refutations.ts";
import type { ContestState } from "../contest/state.ts";
import { assessFinal } from "../contest/submissions/assess-further.ts";
import { decideFinal, type FinalVerdict } from "../contest/submissions/keep-final.ts";
import type { Submission } from "../contest/submissions/submission.ts";
import { assumeWrites, makeWrites } from "../contest/submissions/writes.ts";
import { ChallengeError, type HarnessError, type InputError, isForeseen } from "../errors.ts";
import { inParallel } from "../in-parallel.ts";
import { onceForKey } from "../once.ts";
import { Runner } from "../runner/runner.ts";
import { runOnInput } from "./run-on-input.ts";
import type { ScoreOptions, VerdictChange } from "./score-options.ts";

export interface FinalsReport {
  judged: number;
  changes: VerdictChange[];
  notices: string[];
  /** The entries that they touched still wait, so the result is not final. */
  faults: (InputError | HarnessError)[];
}

/** Stores one verdict at once, so that an interruption loses no other. Gives the challenge as it is then. */
export function keepFinalVerdict(contest: Contest, id: string, verdict: FinalVerdict) {
  return withBoardLock(contest, async () => {
    const state = new ChallengeState(loadChallenge(contest, id), null);
    const { decision, dispute } = await decideFinal(state, verdict);
    if (dispute) await addOffer(contest.root, dispute);
    makeWrites(state, decision?.writes ?? []);
    return { state, kept: decision?.kept, dispute };
  });
}

/** The same for `check`, which writes nothing. */
async function assumeFinalVerdict(state: ChallengeState, verdict: FinalVerdict) {
  const { decision, dispute } = await decideFinal(state, verdict);
  assumeWrites(state, decision?.writes ?? []);
  return { state, kept: decision?.kept, dispute };
}

async function judgeChallenge(
  runner: Runner,
  first: ChallengeState,
  report: FinalsReport,
  options: ScoreOptions,
) {
  const { challenge } = first;
  const { contest, id } = challenge;
  const ready = { runner, challenge, terms: first.terms(), task: await Task.load(challenge) };
  const cores = availableParallelism();
  const finals = finalCasesIn(contest);
  const tried = new Set<string>();
  const byInput = new Map<string, Promise<InputResult>>();
  let state = first;
  let isDisputed = false;
  const due = () => (isDisputed ? [] : state.awaitingFinal().filter(({ file }) => !tried.has(file)));
  const onSkipped = (notice: string) => report.notices.push(notice);
  const runAllOn = (input: string) =>
    onceForKey(byInput, input, async () =>
      runOnInput(ready, state.rankedSubmissions(), await drawnCase(ready.task, input), { onSkipped }),
    );

  async function judgeOne(submission: Submission, lanes: number): Promise<void> {
    const { file, record } = submission;
    if (isDisputed) return;
    tried.add(file);
    options.onFinalProgress?.(file, report.judged);
    const assessment = await assessFinal(ready, submission, finals, lanes);
    const input = assessment.failedOn?.input;
    const onSameInput = input === undefined ? undefined : await runAllOn(input);
    const verdict = { file, id: record.id, assessment, onSameInput };
    const {
      kept,
      dispute,
      state: latest,
    } = await (options.check ? assumeFinalVerdict(state, verdict) : keepFinalVerdict(contest, id, verdict));
    state = latest;
    if (dispute && options.check)
      report.faults.push(new ChallengeError(`${id} has no final result. ${dispute.detail}`));
    isDisputed ||= dispute !== undefined;
    report.judged++;
    if (kept && assessment.verdict !== "pass")
      report.changes.push({ file, from: "pass", to: assessment.verdict, reason: assessment.reason });
  }

  try {
    for (let entries = due(); entries.length > 0; entries = due()) {
      // The fallbacks that have come in since have met none of those inputs.
      byInput.clear();
      const lanes = Math.min(Math.ceil(cores / entries.length), 4);
      await inParallel(entries, cores, (submission) =>
        judgeOne(submission, lanes).catch((error) => {
          if (!isForeseen(error) || error instanceof ChallengeError) throw error;
          report.faults.push(error);
        }),
      );
    }
  } finally {
    await ready.task.rest();
  }
}

/** Runs each entry of a closed challenge on the final cases, and then the fallback of each that fails. */
export async function judgeFinals(state: ContestState, options: ScoreOptions): Promise<FinalsReport> {
  const runner = await Runner.open(state.contest);
  const report: FinalsReport = { judged: 0, changes: [], notices: [...runner.notices], faults: [] };
  try {
    for (const each of state.challenges) {
      if (state.faults.has(each.challenge.id) || readyForFinal(each, state.offers().all).length === 0)
        continue;
      await judgeChallenge(runner, each, report, options).catch((error) => {
        if (!isForeseen(error)) throw error;
        report.faults.push(error);
      });
    }
  } finally {
    await runner.close();
  }
  return report;
}
