import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Contest } from "../contest/contest.ts";
import { InputError, messageOf, SolutionError } from "../errors.ts";
import { inParallel } from "../in-parallel.ts";
import type { Report } from "../judge/report.ts";
import { type AnswerFile, answersUnder, type SkippedFile } from "./answer-files.ts";
import { type CheckRequest, check } from "./check.ts";

const MAX_AT_ONCE = 4;

/** An answer that got no verdict. It is `refused` if the file is at fault, and not the challenge or the machine. */
export interface Unjudged {
  error: string;
  refused: boolean;
}

export type FileReport = { file: string; challenge: string } & (Report | Unjudged);

export interface CheckAllRequest
  extends Omit<CheckRequest, "challenge" | "file" | "source" | "lang" | "onProgress"> {
  folder: string;
  /** Called as each answer is started. */
  onProgress?(file: string, done: number, total: number): void;
}

export interface CheckAllReport {
  /** In the order of their paths. */
  reports: FileReport[];
  /** Files that look like code, but are for no challenge here or in no language that golf runs. */
  skipped: SkippedFile[];
}

/** Judges every answer under a folder, and goes on past any that fails or cannot be judged. */
export async function checkAll(contest: Contest, request: CheckAllRequest): Promise<CheckAllReport> {
  const { folder, onProgress, ...options } = request;
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${folder}: no such folder. --all takes a folder of answers.`);
  const { answers, skipped } = answersUnder(contest, folder);
  const reports: FileReport[] = [];
  let done = 0;
  const judge = async ([at, { file, challenge, lang }]: [number, AnswerFile]) => {
    onProgress?.(file, done, answers.length);
    const outcome = await check(contest, { ...options, file, challenge, lang }).catch((error) => ({
      error: messageOf(error),
      refused: error instanceof SolutionError,
    }));
    reports[at] = { file, challenge, ...outcome };
    done++;
  };
  await inParallel([...answers.entries()], Math.min(availableParallelism(), MAX_AT_ONCE), judge);
  return { reports, skipped };
}
