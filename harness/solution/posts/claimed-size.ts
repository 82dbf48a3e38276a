// How the size that a header claims compares with golf's count of the code.
import { plural } from "../../text/phrases.ts";
import { type CountingRules, type Score, scoreBy, UNKNOWN_LANGUAGE } from "../count.ts";
import type { Claim } from "./header.ts";

export interface Comparison {
  claim: Claim;
  score: Score;
  /** Missing for a language that golf does not know. */
  rules: CountingRules | undefined;
}

export const compare = (
  claim: Claim,
  rules: CountingRules | undefined,
  source: Uint8Array,
  flags: string,
) => ({
  claim,
  rules,
  score: scoreBy(rules ?? UNKNOWN_LANGUAGE, source, flags),
});

const ourSize = ({ claim, score }: Comparison) =>
  claim.unit === "chars" ? (score.chars ?? score.bytes) : score.bytes;

const isClaimed = ({ size, parts, others }: Claim, ours: number | null) =>
  [size, ...parts, ...others].some((each) => each === ours);

const agrees = (comparison: Comparison) => isClaimed(comparison.claim, ourSize(comparison));

/** It has a character for each byte that is claimed, so the header probably counts in a code page that golf lacks. */
const agreesInCharacters = ({ claim, score, rules }: Comparison) =>
  (!rules || rules.codePage !== undefined) && isClaimed(claim, score.chars);

/** Whether this may be the code that the header counts. */
export const fits = (comparison: Comparison) => agrees(comparison) || agreesInCharacters(comparison);

/** What a golfer should know of a difference. golf contradicts a header only where it knows how the language is counted. */
export function differenceNotice(comparison: Comparison, name: string): string | undefined {
  const { claim, score, rules } = comparison;
  const ours = ourSize(comparison);
  if (ours === claim.size) return undefined;
  if (claim.parts.includes(ours))
    return `Its header adds ${claim.size - ours} to the size of the code, which is not added here.`;
  if (agrees(comparison)) return undefined;
  const claimed = plural(
    agreesInCharacters(comparison) ? (score.chars ?? 0) : claim.size,
    claim.unit.slice(0, -1),
  );
  const isInBytes = claim.unit === "bytes";
  if (isInBytes && claim.hasUnit && !Number.isInteger(claim.size))
    return `Its header's ${claimed} are in an encoding that golf does not know, so the code is counted as it is shown.`;
  if (isInBytes && !rules && score.chars !== null && score.chars < score.bytes) {
    const check = agreesInCharacters(comparison)
      ? `At a byte for each character, it has the header's ${claimed}.`
      : `The header's ${claimed} cannot be checked.`;
    return `golf does not know the code page of ${name}, so it counts UTF-8. ${check}`;
  }
  if (agreesInCharacters(comparison))
    return `Its header's ${claimed} may be in a version of the code page that golf does not know.`;
  const forFlags = score.flagBytes > 0 ? `, of which ${score.flagBytes} for flags` : "";
  return `Its header says ${claimed}, but it counts as ${ours} here${forFlags}.`;
}
