import { basename, join } from "node:path";
import { InputError, SolutionError } from "../../errors.ts";
import { readBounded } from "../../files/read.ts";
import type { JudgeOptions } from "../../judge/judge.ts";
import type { Convention } from "../../model/convention.ts";
import { MAX_SOURCE_BYTES } from "../../model/limits.ts";
import type { Prepared } from "../../solution/prepare.ts";
import { prepareToJudge, requireWithin } from "../../solution/prepare.ts";
import type { AssessedSolution, ReadyChallenge } from "./assess.ts";
import { assess } from "./assess.ts";
import type { SubmissionRecord } from "./record.ts";
import type { Rejected } from "./rejected.ts";
import { hashOfSources } from "./stored.ts";
import type { NewFile, Submission } from "./submission.ts";

type Options = Pick<JudgeOptions, "lanes"> & { seed?: string };

function hintIn({ verdict, failedOn, convention }: SubmissionRecord): Convention | undefined {
  return (verdict === "pass" || failedOn) && convention ? convention : undefined;
}

function formOf(file: string, content: Buffer, { solution, sources }: Prepared): AssessedSolution["form"] {
  if (!sources) return { tidied: solution.source.equals(content) ? undefined : true };
  const all = { ...sources, [basename(file)]: content };
  const script = solution.source.toString();
  return { bundle: { script, files: Object.keys(all).sort(), hash: hashOfSources(all) } };
}

/** Messages name files from the contest's root, since they go into records and logs. */
async function prepareFile(root: string, { file, content, language, flags }: NewFile): Promise<Prepared> {
  const fromRoot = (text: string) => text.replaceAll(`${root}/`, "");
  try {
    const prepared = await prepareToJudge(join(root, file), content, language, { flags });
    return { ...prepared, syntaxError: prepared.syntaxError && fromRoot(prepared.syntaxError) };
  } catch (error) {
    throw error instanceof InputError ? new SolutionError(fromRoot(error.message)) : error;
  }
}

/** The file as if it had no record, but for its language and flags. */
export function asNewFile(root: string, { challenge, golfer, file, solution }: Submission): NewFile {
  const content = readBounded(join(root, file), MAX_SOURCE_BYTES, file);
  return { challenge, golfer, file, language: solution.language, flags: solution.flags, content };
}

/** Judges a file in a golfer's folder under `root`, which is the contest's own or a pull request's copy. */
export async function assessFile(
  ready: ReadyChallenge,
  root: string,
  stored: Submission | NewFile,
  options: Options,
): Promise<AssessedSolution> {
  const record = "record" in stored ? stored.record : undefined;
  const terse = { ...options, terse: true, hint: record && hintIn(record) };
  if ("record" in stored) {
    const { verdict, tidied, bundle } = stored.record;
    // A failing file is prepared again: a module may not parse, and an untidied form may pass.
    if (verdict === "pass" || !(tidied || bundle))
      return { ...(await assess(ready, { solution: stored.solution }, terse)), form: { tidied, bundle } };
  }
  const found = "record" in stored ? asNewFile(root, stored) : stored;
  const prepared = await prepareFile(root, found);
  if (!record) requireWithin(ready.challenge.limits.sourceKiB, found.file, prepared.solution);
  const assessed = await assess(ready, prepared, terse);
  return { ...assessed, form: formOf(found.file, found.content, assessed.prepared) };
}

/** Judges a rejected submission again, just as it was judged when it was sent. */
export function assessRejected(
  ready: ReadyChallenge,
  rejected: Rejected,
  options: Options,
): Promise<AssessedSolution> {
  const { prepared, seed, overrides, record } = rejected;
  return assess(ready, prepared, { ...options, seed, overrides, terse: true, hint: hintIn(record) });
}
