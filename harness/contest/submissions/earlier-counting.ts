// Sizes are counted whenever a submission is read. This keeps a change in counting out of a challenge that has closed.

import type { Language } from "../../languages/language.ts";
import { type CountingRules, type Score, scoreBy } from "../../solution/count.ts";
import { type Solution, scoreOf } from "../../solution/solution.ts";

const NEWLY_FREE = ["-M5.10.0", "-Mv5.10", "-Mv5.10.0"];

/** As the releases counted that wrote records of versions 1 and 2. */
function earlierRules({ freeFlags, ownFreeFlags = [], valueFlags, codePage }: Language): CountingRules {
  return {
    freeFlags: [...freeFlags.filter((flag) => !NEWLY_FREE.includes(flag)), ...ownFreeFlags],
    valueFlags,
    codePage: codePage && { ...codePage, escapes: false },
  };
}

/** The size that those releases gave a solution, if it has another now. */
export function earlierSize(solution: Solution): Score | undefined {
  const earlier = scoreBy(earlierRules(solution.language), solution.source, solution.flags);
  const { bytes, chars } = scoreOf(solution);
  return earlier.bytes === bytes && earlier.chars === chars ? undefined : earlier;
}
