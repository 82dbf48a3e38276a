import { variantName } from "../../judge/failed-variant.ts";
import type { Tried, TriedReport } from "../../judge/tried.ts";

function visibleTried(tried: Tried, withAnswer: boolean): Tried {
  const { input, received, returned, printed, term, stderr, error, expected, isRight, signature, images } =
    tried;
  return {
    input,
    received,
    returned,
    printed,
    term,
    stderr,
    error,
    signature,
    images: images && { actual: images.actual },
    ...(withAnswer && { expected, isRight, images }),
  };
}

/**
 * A report as its golfer may see it. A solution can echo every input that it has met, in its output, its errors or
 * the names of its functions, so a failure on a secret seed shows nothing that the solution wrote.
 * `withAnswer` is for a golfer who may read the reference. Any other could use its answers in place of its source.
 */
export function visibleReport(
  report: TriedReport,
  secretSeed: string | undefined,
  withAnswer = false,
): TriedReport {
  const { verdict, language, bytes, chars, flagBytes, flags, par, cases, notices, score, variants } = report;
  const always = { verdict, language, bytes, chars, flagBytes, flags, par, cases, notices, score, variants };
  const { seed, convention, failure, tried, alternative, versionHint } = report;
  const { unit, scoredOn } = report;
  if (seed !== secretSeed)
    return {
      ...always,
      unit,
      scoredOn,
      seed,
      convention,
      failure,
      alternative,
      versionHint,
      tried: tried && visibleTried(tried, withAnswer),
    };
  // A variant is made from the source alone.
  const variant = failure?.variant;
  const who = variant ? `${variantName(variant, language)}: ` : "";
  const message = `${who}failed one of the ranking cases, which are secret until the close`;
  return { ...always, seed: "", convention: null, failure: failure && { message, hidden: true, variant } };
}
