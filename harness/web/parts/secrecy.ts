// What the pages say of the sources that they do not show.
import type { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import { parLanguageOf } from "../../contest/visibility/references.ts";
import type { SiteView } from "../pages/layout.ts";

/** When a challenge's secret sources are shown to everyone. */
export function secretUntil({ frozen }: SiteView, { closed, challenge }: ChallengeView): string {
  if (challenge.closes === undefined) return "for as long as the challenge has no closing time";
  return frozen ? `until ${closed ? "" : "it has closed and "}the board is unfrozen` : "until the close";
}

/** Whether a golfer can earn the sight of a secret source here. An export has no way to sign in. */
export const canBeEarned = ({ live, contest }: SiteView) => live && contest.sources === "longer";

export function earning({ board: { best } }: ChallengeView) {
  const [noBetter, asGood] = best ? ["no better", "good"] : ["no shorter", "short"];
  return {
    any: `Signed in, you can read any that is ${noBetter} than your own ranked entry in its language.`,
    entry: `You can read it once you are signed in, and your ranked entry in this language is at least as ${asGood}.`,
  };
}

/** What earns the sight of the reference. */
export const matchingPar = ({ challenge }: ChallengeView) => `match par in ${parLanguageOf(challenge)?.name}`;
