import { availableParallelism } from "node:os";
import type { Case } from "../challenge/cases.ts";
import type { InputResult } from "../contest/refutations/doubt.ts";
import type { ReadyChallenge } from "../contest/submissions/assess.ts";
import { assessOnCase } from "../contest/submissions/assess-further.ts";
import type { Submission } from "../contest/submissions/submission.ts";
import { MissingToolError } from "../errors.ts";
import { inParallel } from "../in-parallel.ts";

export interface InputListener {
  /** An entry is in a language that this machine lacks. */
  onSkipped(notice: string): void;
  onProgress?(done: number, total: number): void;
}

/** Runs ranked entries on one case, on this machine. */
export async function runOnInput(
  ready: ReadyChallenge,
  ranked: readonly Submission[],
  item: Case,
  { onSkipped, onProgress }: InputListener,
): Promise<InputResult> {
  const result: InputResult = { ran: 0, broken: [] };
  let done = 0;
  await inParallel(ranked, availableParallelism(), async (submission) => {
    const { file, golfer, record } = submission;
    try {
      const breakage = await assessOnCase(ready, submission, item);
      if (breakage) result.broken.push({ ...breakage, file, golfer, id: record.id });
      result.ran++;
    } catch (error) {
      if (!(error instanceof MissingToolError)) throw error;
      onSkipped(`${file}: skipped. ${error.message}`);
    }
    onProgress?.(++done, ranked.length);
  });
  return result;
}
