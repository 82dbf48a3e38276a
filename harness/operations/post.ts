import { scaleOf } from "../challenge/scale.ts";
import { ChallengeState } from "../contest/challenge-state.ts";
import { loadChallenge } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { golferKey } from "../contest/golfer.ts";
import { contendersAmong } from "../contest/ranking/board.ts";
import { exclusionsAmong } from "../contest/ranking/exclusion.ts";
import { oldestFirst } from "../contest/ranking/history.ts";
import { InputError } from "../errors.ts";
import { languageNamed } from "../languages/index.ts";
import { betterFirst, compareScores, figureOf, isBetter, type Merit } from "../model/merit.ts";
import { legibleSource } from "../solution/solution.ts";
import { type Answer, answerMarkdown } from "../text/stack-exchange.ts";
import { didYouMean } from "../text/suggest.ts";

export interface Post {
  language: string;
  bytes: number;
  /** On a challenge with `score.*`. */
  score?: number;
  /** The sizes that it beat, or with a score the scores, oldest first. */
  earlier: number[];
  markdown: string;
}

/** A golfer's best passing answer in each language, best first, in the form that Stack Exchange uses. */
export function post(contest: Contest, id: string, golfer: string, lang?: string): Post[] {
  const wanted = lang === undefined ? undefined : languageNamed(lang, contest.languages);
  const { challenge, submissions } = new ChallengeState(loadChallenge(contest, id), null);
  const exclusionOf = exclusionsAmong(challenge, submissions);
  const scale = scaleOf(challenge);
  const contenderOf = contendersAmong(challenge, submissions, scale);
  const passing = oldestFirst(submissions)
    .filter((each) => each.record.verdict === "pass" && exclusionOf(each)?.cause !== "disqualified")
    .map((submission) => ({ submission, item: contenderOf(submission) }));
  const answers = new Map<string, Answer & Merit>();
  for (const { item, submission } of passing) {
    const { language, flags } = submission.solution;
    const before = answers.get(language.id);
    if (golferKey(item.golfer) !== golferKey(golfer) || language !== (wanted ?? language)) continue;
    if (before && !isBetter(scale, item, before)) continue;
    // A score is struck out only by a better score, and not by a shorter way to the same one.
    const isStruck =
      before &&
      (item.score === undefined || (before.score !== undefined && compareScores(scale, item, before) < 0));
    const earlier = [...(before?.earlier ?? []), ...(isStruck ? [figureOf(before)] : [])];
    answers.set(language.id, {
      language: language.name,
      source: legibleSource(submission.solution),
      flags,
      bytes: item.bytes,
      chars: item.chars,
      score: item.score,
      unit: scale.unit,
      flagBytes: item.flagBytes,
      earlier,
    });
  }
  if (answers.size === 0) {
    const near = didYouMean(
      golfer,
      passing.map(({ item }) => item.golfer).filter((name) => golferKey(name) !== golferKey(golfer)),
    );
    throw new InputError(
      `"${golfer}" has no passing ${wanted ? `${wanted.name} ` : ""}submission to ${id}.${near || " Submit one first."}`,
    );
  }
  const compare = betterFirst(scale);
  return [...answers]
    .sort(([, a], [, b]) => compare(a, b))
    .map(([language, answer]) => ({
      language,
      bytes: answer.bytes,
      score: answer.score,
      earlier: answer.earlier,
      markdown: answerMarkdown(answer),
    }));
}
