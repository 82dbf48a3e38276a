import type { Summary } from "../challenge/describe.ts";
import { scalePhrase } from "../text/figures.ts";

/** How a challenge with `score.*` ranks, as sentences for a golfer. */
export function scoreRules({ best, unit }: Pick<Summary, "best" | "unit">): string[] {
  if (!best) return [];
  return [
    `The ${scalePhrase({ best, unit: unit ?? undefined })}. Size breaks a tie.`,
    "The score is taken on the visible cases and any hidden ones. Random cases must pass, and add nothing to it.",
  ];
}
