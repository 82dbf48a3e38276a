import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import type { SubmissionRecord } from "../board/record.ts";
import { barsOn } from "../board/scoreboard.ts";
import { readFiled, type Submission, type Unrecorded } from "../board/store.ts";
import { loadChallenge } from "../challenge/challenge.ts";
import { challengeFingerprint } from "../challenge/fingerprint.ts";
import { freshSeed } from "../challenge/random.ts";
import { Task } from "../challenge/task.ts";
import { type Contest, requireAllowed } from "../contest/contest.ts";
import { hasClosed } from "../contest/period.ts";
import { InputError } from "../errors.ts";
import { writeAtomic } from "../files/atomic.ts";
import type { Course } from "../judge/course.ts";
import { MAX_SOURCE_BYTES } from "../languages/language.ts";
import { changedPaths, type Repository } from "./pull-request-git.ts";
import {
  folderOf,
  hasPlainName,
  isRecordPath,
  isShelved,
  type Problem,
  type Proposal,
  partsOf,
  trustedRecords,
} from "./pull-request-rules.ts";
import { rulingOf } from "./recording.ts";
import { rejudge } from "./rejudge.ts";

export interface Bench {
  contest: Contest;
  repository: Repository;
  course: Course;
  /** As `submit` does. Without it, only the standing seed counts, as in `score`. */
  onFreshSeed: boolean;
}

/** Copies the author's folders as plain files, so that a module finds its helpers and nothing else. */
function stageFolders(stage: string, folders: Set<string>, repository: Repository, { head }: Proposal): void {
  for (const [path, entry] of head) {
    if (!folders.has(folderOf(path)) || !hasPlainName(path) || entry.bytes > MAX_SOURCE_BYTES) continue;
    const content = repository.read(entry);
    if (content) writeAtomic(join(stage, path), content, { durable: false });
  }
}

/** Of a submitted record, only the language, the flags and the convention are used. */
function readStaged(contest: Contest, stage: string, file: string): Submission | Unrecorded {
  const [, challenge = "", golfer = ""] = file.split("/");
  const path = join(stage, file);
  // Paths are taken from the contest's root.
  const filed = { challenge, golfer, file: relative(contest.root, path) };
  const read = readFiled({ ...contest, root: stage }, { ...filed, file }, existsSync(`${path}.json`));
  if (!("record" in read) || !(read.record.bundle || read.record.tidied)) return { ...read, ...filed };
  // A script that a record claims to come from the file is made again.
  return {
    ...filed,
    language: read.solution.language,
    flags: read.record.flags,
    content: readFileSync(path),
  };
}

async function judgeFile(bench: Bench, task: Task, filed: Submission | Unrecorded, at: string) {
  const { course } = bench;
  const rejudging = { course, task, fingerprint: challengeFingerprint(task.challenge), now: at };
  const { solution, record } = await rejudge(filed, rejudging);
  if (record.verdict !== "pass" || !bench.onFreshSeed) return { solution, record };
  const hint = record.convention ?? undefined;
  const again = await course.judge(task, solution, [freshSeed()], { hint, terse: true });
  if (again.verdict === "pass") return { solution, record };
  const ruling = rulingOf(again, record.toolchain, record.fingerprint);
  return { solution, record: { ...record, ...ruling, reason: `${ruling.reason} (seed ${again.seed})` } };
}

/** A submission that the base branch knows, under any name, keeps its time and any ruling against it. */
function withTrustedHistory(
  record: SubmissionRecord,
  known: SubmissionRecord[],
  at: string,
): SubmissionRecord {
  const same = known.filter(({ id }) => id === record.id);
  const disqualified = same.find((each) => each.disqualified)?.disqualified;
  return { ...record, submitted: same[0]?.submitted ?? at, disqualified };
}

function objectionTo({ challenge }: Task, submission: Submission): string | undefined {
  const { record, solution } = submission;
  if (record.verdict !== "pass") return `${record.verdict}: ${record.reason}`;
  if (hasClosed(challenge, Date.parse(record.submitted)))
    return `${challenge.id} closed at ${challenge.closes}, and this came at ${record.submitted}.`;
  requireAllowed(challenge.contest, solution.language);
  return record.disqualified && barsOn(challenge, [submission])(submission);
}

/** Judges each submission that the permitted changes touch, and gives it the record that can be trusted. */
export async function judgeProposal(bench: Bench, proposal: Proposal, forbidden: Problem[]) {
  const { contest, repository } = bench;
  const { before, after, head, at } = proposal;
  const refused = new Set(forbidden.map(({ file }) => file));
  const changed = new Set(changedPaths(before, after).filter((path) => !refused.has(path)));
  const known = trustedRecords(proposal);
  const files = [...after.keys()].filter((file) => {
    if (!isShelved(file) || isRecordPath(file) || refused.has(file) || !head.has(file)) return false;
    return partsOf(file, known.get(file)).some((part) => changed.has(part));
  });
  const submissions: Submission[] = [];
  const problems: Problem[] = [];
  const stage = mkdtempSync(join(tmpdir(), "golf-entry-"));
  try {
    stageFolders(stage, new Set(files.map(folderOf)), repository, proposal);
    let task: Task | undefined;
    for (const file of files) {
      const [, challenge = "", golfer = ""] = file.split("/");
      if (task?.challenge.id !== challenge) task = await Task.load(loadChallenge(contest, challenge));
      try {
        const { solution, record } = await judgeFile(bench, task, readStaged(contest, stage, file), at);
        const trusted = withTrustedHistory(record, [...known.values()], at);
        const submission = { challenge, golfer, file, solution, record: trusted };
        submissions.push(submission);
        const message = objectionTo(task, submission);
        if (message) problems.push({ file, message });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const message = error.message
          .replaceAll(`${relative(contest.root, stage)}/`, "")
          .replaceAll(`${stage}/`, "");
        problems.push({ file, message: message.replace(`${file}: `, "") });
      }
    }
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
  return { submissions, problems };
}
