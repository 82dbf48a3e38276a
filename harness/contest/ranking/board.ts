import { scaleOf } from "../../challenge/scale.ts";
import type { Scale } from "../../model/merit.ts";
import type { ContestChallenge } from "../challenges.ts";
import { lacksHiddenCases } from "../hidden-cases.ts";
import { countedSize, type Submission } from "../submissions/submission.ts";
import type { Exclusion } from "./exclusion.ts";
import { exclusionsAmong, exclusionText } from "./exclusion.ts";
import type { Contender } from "./rank.ts";
import { byMerit, firstOfEach, rankEntries, slotOf } from "./rank.ts";
import type { Board } from "./scoreboard.ts";

/** A board before anything is hidden. It reaches nobody but through visibility/. */
export interface FullBoard extends Omit<Board, "unranked"> {
  unranked: (Contender & { exclusion: Exclusion })[];
}

/** Without its score. */
export function contenderOf({ golfer, file, solution, record }: Submission): Contender {
  const { bytes, chars, flagBytes } = countedSize({ solution, record });
  const { flags, submitted } = record;
  return { golfer, language: solution.language.id, bytes, chars, flags, flagBytes, submitted, file };
}

/** Gives a submission's row, with its score where that can be compared with the others'. */
export function contendersAmong(
  challenge: ContestChallenge,
  submissions: readonly Submission[],
  scale: Scale = scaleOf(challenge),
) {
  const lacksHidden = scale.best !== undefined && lacksHiddenCases(challenge, submissions);
  return (submission: Submission): Contender => {
    const { score, metHidden } = submission.record;
    // It was scored by code that has gone since, or on fewer cases than the others.
    const isUnfit = scale.best === undefined || (lacksHidden && !metHidden);
    return score === undefined || isUnfit ? contenderOf(submission) : { score, ...contenderOf(submission) };
  };
}

export function boardOf(
  challenge: ContestChallenge,
  par: number | null,
  submissions: readonly Submission[],
): FullBoard {
  const exclusionOf = exclusionsAmong(challenge, submissions);
  const scale = scaleOf(challenge);
  const rowOf = contendersAmong(challenge, submissions, scale);
  const contenders: Contender[] = [];
  const excluded: FullBoard["unranked"] = [];
  for (const submission of submissions) {
    if (submission.record.verdict !== "pass") continue;
    const exclusion = exclusionOf(submission);
    if (exclusion) excluded.push({ ...rowOf(submission), exclusion });
    else contenders.push(rowOf(submission));
  }
  const { scoring } = challenge.contest;
  return {
    title: challenge.title,
    ...scale,
    par,
    entries: rankEntries(contenders, "bytes", scoring, challenge.weight, scale),
    byChars: rankEntries(contenders, "chars", scoring, challenge.weight, scale),
    unranked: firstOfEach(
      excluded.sort(byMerit(scale)),
      (each) => `${slotOf(each)}/${exclusionText(each.exclusion)}`,
    ),
  };
}
