import { availableParallelism } from "node:os";
import { Task } from "../challenge/task.ts";
import type { ContestChallenge } from "../contest/challenges.ts";
import type { Terms } from "../contest/fingerprint.ts";
import type { AssessedSolution } from "../contest/submissions/assess.ts";
import { assessFile, assessRejected } from "../contest/submissions/assess-stored.ts";
import type { Rejected } from "../contest/submissions/rejected.ts";
import { retest } from "../contest/submissions/retest.ts";
import type { NewFile, Submission } from "../contest/submissions/submission.ts";
import { ChallengeError, type HarnessError, type InputError, isForeseen } from "../errors.ts";
import { inParallel } from "../in-parallel.ts";
import type { Runner } from "../runner/runner.ts";
import { withoutLabel } from "../text/phrases.ts";

/** Something whose verdict is missing or out of date. */
export interface Due {
  challenge: ContestChallenge;
  terms: Terms;
  stored: Submission | Rejected | NewFile;
}

export interface Round {
  results: { before: Due["stored"]; assessed: AssessedSolution }[];
  /** Files that were refused. */
  problems: string[];
  /** Our faults and the challenges'. What they touched keeps its last verdict. */
  faults: (InputError | HarnessError)[];
}

/** Judges what is due, which is grouped by challenge, so that only a few challenges' cases are held at once. */
export async function judgeRound(
  runner: Runner,
  due: Due[],
  onProgress?: (done: number, total: number) => void,
) {
  const round: Round = { results: [], problems: [], faults: [] };
  const cores = availableParallelism();
  const timedOut: Due[] = [];
  const broken = new Set<string>();
  let current: { challenge: ContestChallenge; task: Promise<Task> } | undefined;

  async function judgeOne(item: Due, isAlone: boolean): Promise<void> {
    const { challenge, terms, stored } = item;
    if (broken.has(challenge.id)) return;
    if (current?.challenge !== challenge) current = { challenge, task: Task.load(challenge) };
    let task: Task | undefined;
    try {
      task = await current.task;
      const ready = { runner, challenge, terms, task };
      const options = { lanes: isAlone ? 1 : Math.min(cores, 2) };
      const judged = await ("prepared" in stored
        ? assessRejected(ready, stored, options)
        : assessFile(ready, challenge.contest.root, stored, options));
      const assessed = "record" in stored ? await retest(ready, stored, judged) : judged;
      const wasTimeout = "record" in stored && stored.record.verdict === "timeout";
      if (assessed.assessment.verdict === "timeout" && !isAlone && !wasTimeout) timedOut.push(item);
      else round.results.push({ before: stored, assessed });
    } catch (error) {
      if (!isForeseen(error)) throw error;
      if (error.blame === "golfer")
        round.problems.push(`${stored.file}: ${withoutLabel(error.message, stored.file)}`);
      else if (!round.faults.some(({ message }) => message === error.message)) round.faults.push(error);
      if (!task || error instanceof ChallengeError) broken.add(challenge.id);
    }
    onProgress?.(round.results.length, due.length);
  }

  // One more than the cores, since a sandbox also waits for us.
  await inParallel(due, cores + 1, (item) => judgeOne(item, false));
  // Our own load may have caused a timeout, so it only counts after a second run, alone.
  for (const item of timedOut) await judgeOne(item, true);
  await current?.task.then((task) => task.rest()).catch(() => {});
  round.results = round.results.filter(({ before }) => !broken.has(before.challenge));
  return round;
}
