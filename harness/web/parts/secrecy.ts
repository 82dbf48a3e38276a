// What the pages say of the sources that they do not show.
import type { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import { parLanguageOf } from "../../contest/visibility/references.ts";
import { html } from "../html.ts";
import type { SiteView } from "../pages/layout.ts";
import { pageIn } from "../repository.ts";

/** When a challenge's secret sources are shown to everyone. */
export function secretUntil({ frozen }: SiteView, { closed, challenge }: ChallengeView): string {
  if (challenge.closes === undefined) return "for as long as the challenge has no closing time";
  return frozen ? `until ${closed ? "" : "it has closed and "}the board is unfrozen` : "until the close";
}

/** Where the contest is a repository, nothing in it is secret: the site only holds it back. Nothing for any other contest. */
export function heldBack(view: SiteView, of: ChallengeView, what: "solutions" | "the reference") {
  const { repository } = view;
  const path = what === "solutions" ? "" : `challenges/${of.id}`;
  return (
    repository &&
    html`This site leaves out ${what} ${secretUntil(view, of)}. Whoever can read <a href="${pageIn(repository, "tree", path)}">the repository</a> can look there${what === "solutions" && ", or in its pull requests"}.`
  );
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
