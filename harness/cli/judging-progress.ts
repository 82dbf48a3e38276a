import type { CheckRequest } from "../operations/check.ts";
import { deferredSentence, stuckSentence } from "../present/report-wording.ts";
import { grouped } from "../text/phrases.ts";
import { clearProgress, withProgress } from "./progress.ts";
import { warn } from "./terminal.ts";

const QUIET_MS = 10_000;

/** A solution that is slow on every input would otherwise fill the screen. */
export function stuckReporter(): CheckRequest["onStuck"] {
  let shownAt = 0;
  return (input) => {
    if (Date.now() - shownAt < QUIET_MS) return;
    shownAt = Date.now();
    clearProgress();
    warn(stuckSentence(input));
  };
}

export function withJudgingProgress<Result>(
  work: (listeners: Pick<CheckRequest, "onProgress" | "onStuck" | "onDeferred">) => Promise<Result>,
) {
  return withProgress("Judging", (setLine) =>
    work({
      onProgress: (passed, total, unit = "cases") =>
        setLine(() => `Judging: ${grouped(passed)} of ${grouped(total)} ${unit}`),
      onStuck: stuckReporter(),
      onDeferred: (place, count) => setLine(() => deferredSentence(place, count)),
    }),
  );
}
