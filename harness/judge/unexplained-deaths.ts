import { HarnessError } from "../errors.ts";
import type { Attempt } from "./attempt.ts";

const MAX_RUNS = 3;

/**
 * Repeats a run that failed after its process ended with no explanation, since something outside may have killed it.
 * A death is only the solution's own if it comes at the same place every time.
 */
export async function untilExplained<Run extends Partial<Pick<Attempt, "fault" | "death">>>(
  run: (isRepeat: boolean) => Promise<Run>,
): Promise<Run> {
  const deaths = new Set<Run["death"]>();
  for (let count = 1; ; count++) {
    const result = await run(count > 1);
    if (!result.fault || !result.death) return result;
    deaths.add(result.death);
    if (count < MAX_RUNS) continue;
    if (deaths.size === 1) return result;
    throw new HarnessError(
      `The solution's process was ended ${MAX_RUNS} times, at different places and by no limit, so there is no verdict. ` +
        "If something on this machine is killing processes, stop that, and try again.",
    );
  }
}
