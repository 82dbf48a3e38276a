import { checkGolferName, golferKey, knownSpelling } from "../board/golfer.ts";
import { slotOf } from "../board/rank.ts";
import { type Board, barsOn, StoredScoreboard } from "../board/scoreboard.ts";
import { readShelf, type Submission, writeRecord, writeSubmission } from "../board/store.ts";
import { publish, withBoardLock } from "../board/survey.ts";
import { type Challenge, standingSeed } from "../challenge/challenge.ts";
import { challengeFingerprint, verdictFingerprint } from "../challenge/fingerprint.ts";
import { freshSeed } from "../challenge/random.ts";
import type { Task } from "../challenge/task.ts";
import type { Contest } from "../contest/contest.ts";
import { hasOpened } from "../contest/period.ts";
import { InputError } from "../errors.ts";
import type { Course } from "../judge/course.ts";
import type { JudgeOptions } from "../judge/judge.ts";
import type { Bundle } from "../languages/language.ts";
import type { Prepared } from "../solution/prepare.ts";
import { type Solution, scoreOf } from "../solution/solution.ts";
import {
  type Checked,
  type CheckRequest,
  judgeOptionsOf,
  judgePrepared,
  type Report,
  withRequest,
} from "./check.ts";
import { newRecord, type Ruling, rulingOf } from "./recording.ts";

export interface SubmitRequest extends CheckRequest {
  golfer: string;
  /** False leaves scoreboard.json alone, for a pull request. */
  score?: boolean;
}

/** Where a passing submission left its golfer. */
export interface Placing {
  id: string;
  golfer: string;
  file?: string;
  submitted: string;
  /** It had been submitted before, and keeps that time. */
  repeated: boolean;
  /** Why it takes no rank. */
  unranked?: string;
  /** These describe the golfer's entry in this language, which may be an earlier, shorter submission. */
  rank?: number;
  points?: number;
  languageRank?: number;
  entryBytes?: number;
}

export type SubmitReport = Report & Partial<Placing>;

export function requireOpen(challenge: Challenge, golfer: string): void {
  if (hasOpened(challenge) || challenge.contest.unranked.has(golferKey(golfer))) return;
  throw new InputError(`${challenge.id} opens at ${challenge.opens}. Submit then; golf check works now.`);
}

/** Judges on a fresh seed and on the standing one. */
export async function judgeForRecord(
  course: Course,
  task: Task,
  prepared: Prepared,
  options: JudgeOptions & { seed?: string; standing?: string },
): Promise<Checked & { ruling: Ruling }> {
  const { challenge } = task;
  const { language } = prepared.solution;
  const { seed = freshSeed(), standing = standingSeed(challenge) } = options;
  const fingerprint = verdictFingerprint(challengeFingerprint(challenge, standing), language);
  const checked = await judgePrepared(course, task, prepared, [seed, standing], options);
  return {
    ...checked,
    ruling: rulingOf(checked.report, (await course.toolchain(language)).version, fingerprint),
  };
}

export interface Accepted {
  golfer: string;
  solution: Solution;
  sources?: Bundle["sources"] | undefined;
  submitted: string;
  ruling: Ruling;
}

/** Puts a passing solution among `shelved`, on disk and in the list. The caller holds the lock. */
export function shelve(challenge: Challenge, shelved: Submission[], accepted: Accepted): Placing {
  const { root } = challenge.contest;
  const { solution, sources, submitted, ruling } = accepted;
  const golfer = knownSpelling(root, accepted.golfer) ?? accepted.golfer;
  const record = newRecord({ challenge: challenge.id, golfer }, solution, submitted, ruling);
  const name = `${scoreOf(solution).bytes}-${record.id.slice(0, 10)}.${solution.language.extensions[0]}`;
  const earlier = shelved.find((other) => other.record.id === record.id);
  const submission = earlier ?? {
    challenge: challenge.id,
    golfer,
    file: `solutions/${challenge.id}/${golfer}/${name}`,
    solution,
    record,
  };
  if (earlier) {
    earlier.record = { ...earlier.record, ...ruling };
    writeRecord(root, earlier);
  } else {
    writeSubmission(root, submission, sources);
    shelved.push(submission);
  }
  const unranked = barsOn(challenge, shelved)(submission);
  return {
    id: record.id,
    golfer,
    file: submission.file,
    submitted: submission.record.submitted,
    repeated: !!earlier,
    unranked,
  };
}

export function placeOn(board: Board | undefined, placing: Placing, language: string): Placing {
  const slot = slotOf({ golfer: placing.golfer, language });
  const entry = placing.unranked ? undefined : board?.entries.find((each) => slotOf(each) === slot);
  if (!entry) return placing;
  return {
    ...placing,
    rank: entry.rank,
    points: entry.points,
    languageRank: entry.languageRank,
    entryBytes: entry.bytes,
  };
}

/** Judges a solution and, if it passes, stores it and updates the scoreboard. */
export async function submit(contest: Contest, request: SubmitRequest): Promise<SubmitReport> {
  const submitted = new Date().toISOString();
  const { golfer } = request;
  checkGolferName(golfer);
  // Refuses a scoreboard from a newer release before anything is stored.
  new StoredScoreboard(contest.root);
  const { challenge, sources, report, solution, ruling } = await withRequest(
    contest,
    request,
    async (course, task, prepared, seed) => {
      requireOpen(task.challenge, golfer);
      const judged = await judgeForRecord(course, task, prepared, { ...judgeOptionsOf(request), seed });
      return { ...judged, challenge: task.challenge, sources: prepared.sources };
    },
  );
  if (report.verdict !== "pass") return report;
  return withBoardLock(contest, async () => {
    const { submissions } = readShelf(contest, challenge.id);
    const placing = shelve(challenge, submissions, {
      golfer,
      solution,
      sources,
      submitted,
      ruling,
    });
    const scoreboard = request.score === false ? undefined : await publish(contest, challenge.id);
    return { ...report, ...placeOn(scoreboard?.challenges[challenge.id], placing, report.language) };
  });
}
