// What the public may see after an action, and could not before. `accessOf` decides both.

import { readableCases } from "../../../challenge/case-reader.ts";
import { inputText } from "../../../challenge/cases.ts";
import type { ChallengeState } from "../../../contest/challenge-state.ts";
import type { SourcePolicy } from "../../../contest/contest.ts";
import type { ContestState } from "../../../contest/state.ts";
import { accessOf, PUBLIC } from "../../../contest/visibility/access.ts";
import { viewOf } from "../../../contest/visibility/view.ts";
import { hasClosed } from "../../../model/period.ts";
import { plural } from "../../../text/phrases.ts";
import { type Change, changesBetween, type Effect, shortList } from "./effect.ts";

function policySentence(before: SourcePolicy, after: SourcePolicy): string | false {
  if (after === "public" && before !== "public")
    return "Everyone may read each new source as soon as it passes.";
  return (
    after === "longer" &&
    before === "secret" &&
    "Each golfer may read every source that is no shorter than their own entry in its language."
  );
}

/** The action may be the one that mends a broken file. */
const inputsOf = ({ challenge }: ChallengeState, origin: "fixed" | "hidden") =>
  new Set(readableCases(challenge, origin).map(inputText));

function unhiddenCases({ was, is }: Change): number {
  if (was.terms().files === is.terms().files) return 0;
  const [wereHidden, wereShown] = [inputsOf(was, "hidden"), inputsOf(was, "fixed")];
  return [...inputsOf(is, "fixed")].filter((input) => wereHidden.has(input) && !wereShown.has(input)).length;
}

export function secrecyEffects(before: ContestState, after: ContestState, now: number): Effect[] {
  const changes = changesBetween(before, after);
  const accessTo = ({ challenge }: ChallengeState) => accessOf(PUBLIC, now, challenge.contest);
  const isShown = (state: ChallengeState) => accessTo(state).challenge(state.challenge);
  const showsSources = (state: ChallengeState) => accessTo(state).sources(state.challenge);
  const isOver = (state: ChallengeState) => isShown(state) && hasClosed(state.challenge, now);
  const isOpen = (state: ChallengeState) => isShown(state) && !isOver(state);
  const about = (test: (change: Change) => boolean, sentence: (titles: string) => string) => {
    const titles = changes.filter(test).map(({ is }) => is.challenge.title);
    return titles.length > 0 && sentence(shortList(titles));
  };
  const shownNow = changes.filter(({ is }) => isShown(is));
  const thawed = shownNow.flatMap(({ was, is }) =>
    is.submissions.filter(
      ({ golfer, record: { submitted } }) =>
        !accessTo(was).submission(golfer, submitted) && accessTo(is).submission(golfer, submitted),
    ),
  ).length;
  const unhidden = shownNow.reduce((sum, change) => sum + unhiddenCases(change), 0);
  const showsSeed = (state: ContestState) => viewOf(state, PUBLIC, now).showsSeedSecret;

  const revealed = [
    about(
      ({ was, is }) => !isShown(was) && isShown(is),
      (titles) => `Everyone will see ${titles}.`,
    ),
    about(
      ({ was, is }) => !showsSources(was) && showsSources(is),
      (titles) => `Every source becomes public, and so does the reference, for ${titles}.`,
    ),
    policySentence(before.contest.sources, after.contest.sources),
    after.contest.sources === "longer" &&
      about(
        ({ was, is }) =>
          isShown(is) && !showsSources(is) && is.board.entries.length > 0 && was.board.best !== is.board.best,
        (titles) => `Golfers may read the sources that now rank below their own, for ${titles}.`,
      ),
    thawed > 0 && `The public boards will show ${plural(thawed, "submission")} from after the freeze.`,
    unhidden > 0 && `${plural(unhidden, "hidden case")} will be visible to golfers.`,
    !showsSeed(before) && showsSeed(after) && "The secret seed of the ranking cases is published.",
  ];
  const noted = [
    about(
      ({ was, is }) => !isShown(was) && isOver(is),
      (titles) => `Nobody can enter ${titles}, since the close has passed.`,
    ),
    about(
      ({ was, is }) => isOpen(was) && isOver(is),
      (titles) => `Later submissions take no rank in ${titles}.`,
    ),
    about(
      ({ was, is }) => isOver(was) && isOpen(is),
      (titles) => `Golfers can enter ${titles} again.`,
    ),
    about(
      ({ was, is }) => isShown(was) && !isShown(is),
      (titles) => `Golfers will no longer see ${titles}.`,
    ),
  ];
  const effects = (kind: Effect["kind"], sentences: (string | false)[]) =>
    sentences.flatMap((text) => (text ? [{ kind, text }] : []));
  return [...effects("reveals", revealed), ...effects("note", noted)];
}
