// The one rule for which of two solutions is better. The browser uses it too.

export const MEASURES = ["bytes", "chars"] as const;
export type Measure = (typeof MEASURES)[number];

/** How a challenge with `score.*` ranks. Any other has neither key, and ranks by size. */
export interface Scale {
  /** Which end of the scores wins. */
  best?: "lowest" | "highest";
  /** What the scores count, such as "moves". */
  unit?: string;
}

/** What a solution is ranked by. */
export interface Merit {
  bytes: number;
  chars: number | null;
  /** What the challenge's `score.*` gave it. */
  score?: number;
}

/** Without the noise of floating point, so that 0.1 + 0.2 ties with 0.3. Every whole number stays as it is. */
export const settledScore = (score: number) =>
  Math.abs(score) < 1e11 ? Number(score.toPrecision(12)) : score;

/** Negative if `a` has the better score. Any score beats none. */
export function compareScores({ best }: Scale, a: Pick<Merit, "score">, b: Pick<Merit, "score">): number {
  if (a.score === undefined || b.score === undefined)
    return Number(a.score === undefined) - Number(b.score === undefined);
  return Math.sign(settledScore(a.score) - settledScore(b.score)) * (best === "highest" ? -1 : 1) || 0;
}

/** Orders solutions best first: by score, and then by size. Those that it finds equal share a rank. */
export function betterFirst(scale: Scale, measure: Measure = "bytes") {
  const sizeOf = (each: Merit) => each[measure] ?? Number.MAX_SAFE_INTEGER;
  return (a: Merit, b: Merit): number => compareScores(scale, a, b) || sizeOf(a) - sizeOf(b);
}

export const isBetter = (scale: Scale, a: Merit, b: Merit, measure: Measure = "bytes") =>
  betterFirst(scale, measure)(a, b) < 0;

/** The number that stands for a solution where there is room for only one. */
export const figureOf = (merit: Merit, measure: Measure = "bytes") => merit.score ?? merit[measure] ?? 0;
