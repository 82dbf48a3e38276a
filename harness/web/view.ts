// Pages are made from this view alone, so whatever it leaves out cannot leak.
import { type HistoryItem, historyOf } from "../board/history.ts";
import { publicScoreboard, withoutRuling, withoutSource } from "../board/public.ts";
import { rankGolfers, type Standing } from "../board/rank.ts";
import type { Board } from "../board/scoreboard.ts";
import { rankSurvey, type Survey, type Surveyed } from "../board/survey.ts";
import type { Challenge } from "../challenge/challenge.ts";
import type { Contest } from "../contest/contest.ts";
import { hasClosed, hasOpened, isSecret } from "../contest/period.ts";
import { seedSecret } from "../contest/secret.ts";
import type { Convention } from "../judge/convention.ts";
import { once } from "./once.ts";

export interface Revealed {
  id: string;
  source: Buffer;
  extension: string;
  convention: Convention | null;
}

/** One submission. */
export interface Version extends HistoryItem {
  time: number;
  /** Missing while sources are secret. */
  revealed?: Revealed;
}

export interface ChallengeView {
  id: string;
  challenge: Challenge;
  board: Board;
  secret: boolean;
  closed: boolean;
  /** Oldest first. */
  versions(): Version[];
}

export interface ContestView {
  contest: Contest;
  live: boolean;
  /** Those that have opened. */
  challenges: ChallengeView[];
  standings: Standing[];
  /** The opening times of the others, soonest first. */
  upcoming: string[];
  /** How many challenges cannot be read. Their dates are unknown, so they are not even named. */
  unreadable: number;
  /** Empty until it can help nobody. */
  seedSecret: string;
  languageName(id: string): string;
}

function versionsOf({ challenge, submissions }: Surveyed, secret: boolean): Version[] {
  return historyOf(challenge, submissions).map(({ item, time, submission: { solution, record } }) => {
    if (secret)
      return { ...withoutSource(item), unranked: item.unranked && withoutRuling(item.unranked), time };
    const { source, language } = solution;
    const revealed = {
      id: record.id,
      source,
      extension: language.extensions[0],
      convention: record.convention,
    };
    return { ...item, time, revealed };
  });
}

function challengeView(surveyed: Surveyed, board: Board, now: number): ChallengeView {
  const { challenge } = surveyed;
  const secret = isSecret(challenge, now);
  return {
    id: challenge.id,
    challenge,
    board,
    secret,
    closed: hasClosed(challenge, now),
    versions: once(() => versionsOf(surveyed, secret)),
  };
}

export function viewOf(contest: Contest, survey: Survey, live: boolean, now: number): ContestView {
  const periods = survey.challenges.map(({ challenge }) => challenge);
  const ranked = rankSurvey(survey);
  const boards = new Map(Object.entries(publicScoreboard(ranked, periods, now).challenges));
  const challenges = survey.challenges.flatMap((surveyed) => {
    const board = boards.get(surveyed.challenge.id);
    return board ? [challengeView(surveyed, board, now)] : [];
  });
  const upcoming = periods.flatMap((period) =>
    period.opens && !hasOpened(period, now) ? [period.opens] : [],
  );
  const unreadable = [...survey.faults.keys()].filter((id) => !periods.some((period) => period.id === id));
  // A broken challenge costs nobody the points that they had on it.
  const keptEntries = hasOpened(contest, now)
    ? unreadable.map((id) => ranked.challenges[id]?.entries ?? [])
    : [];
  const isOver =
    upcoming.length + unreadable.length === 0 &&
    challenges.some(({ closed }) => closed) &&
    !challenges.some(({ secret }) => secret);
  const names = new Map(contest.languages.map(({ id, name }) => [id, name]));
  return {
    contest,
    live,
    challenges,
    standings: rankGolfers([...challenges.map(({ board }) => board.entries), ...keptEntries]),
    upcoming: upcoming.sort((a, b) => Date.parse(a) - Date.parse(b)),
    unreadable: unreadable.length,
    seedSecret: isOver ? seedSecret(contest.root) : "",
    languageName: (id) => names.get(id) ?? id,
  };
}

export const isRanked = ({ verdict, unranked }: Version) => verdict === "pass" && !unranked;
