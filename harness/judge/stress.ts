import type { Case } from "../challenge/cases.ts";
import { Attempt } from "./attempt.ts";
import { sizeOfCase } from "./case-order.ts";
import type { Fault } from "./fault.ts";
import type { Judge } from "./judge.ts";

export interface Stress {
  tried: number;
  failed: number;
  smallest: (Fault & { item: Case }) | undefined;
}

const MAX_BATCH = 256;

/** Runs a solution that has just passed on fresh inputs until the deadline, going on past failures to count them. */
export async function stress(
  judge: Judge,
  nextCases: () => Promise<readonly Case[]>,
  deadline: number,
): Promise<Stress> {
  const result: Stress = { tried: 0, failed: 0, smallest: undefined };
  const { passing } = judge;
  if (!passing) return result;
  const tolerate = (fault: Fault) => {
    const { item } = fault;
    // The limit for all cases is not about any one input.
    if (!item || (fault.verdict === "timeout" && !fault.hung)) return false;
    result.failed++;
    result.tried++;
    if (!result.smallest || sizeOfCase(item) < sizeOfCase(result.smallest.item))
      result.smallest = { ...fault, item };
    return !fault.hung || performance.now() < deadline;
  };
  let batch = 8;
  do {
    const cases = await nextCases();
    const attempt = new Attempt(
      { ...passing.candidate, readers: passing.readers.slice(0, 1) },
      judge.grader,
      { onPass: () => result.tried++ },
    );
    for (let at = 0; at < cases.length && !attempt.fault && (at === 0 || performance.now() < deadline); ) {
      await attempt.run(cases.slice(at, at + batch), { tolerate });
      at += batch;
      batch = Math.min(2 * batch, MAX_BATCH);
    }
    attempt.finish();
  } while (performance.now() < deadline);
  return result;
}
