import { join } from "node:path";
import { type Challenge, challengeIds, hasFile, loadChallenge } from "../challenge/challenge.ts";
import { parOf } from "../challenge/code.ts";
import type { Contest } from "../contest/contest.ts";
import { HarnessError, InputError } from "../errors.ts";
import { withLock } from "../files/lock.ts";
import { readIfPresent } from "../files/read.ts";
import { type Board, boardOf, type Scoreboard, StoredScoreboard, scoreboardOf } from "./scoreboard.ts";
import { readShelf, type Shelf } from "./store.ts";

export interface Surveyed extends Shelf {
  challenge: Challenge;
  par: number | null;
}

/** All that is stored in a contest, read without judging anything. */
export interface Survey {
  stored: StoredScoreboard;
  challenges: Surveyed[];
  /** Challenges that could not be read, by id. They keep the board that they had. */
  faults: Map<string, InputError | HarnessError>;
}

function knownPar(challenge: Challenge, stored: StoredScoreboard): number | null | undefined {
  if (!hasFile(challenge, "reference.ts")) return null;
  const pinned = () =>
    readIfPresent(join(challenge.contest.root, "reference", challenge.id, "par.js"))?.length;
  return stored.board(challenge.id)?.par ?? pinned();
}

/** With `focus`, other challenges' code is left alone where their par is already known. */
export async function surveyContest(contest: Contest, focus?: string): Promise<Survey> {
  const survey: Survey = { stored: new StoredScoreboard(contest.root), challenges: [], faults: new Map() };
  for (const id of challengeIds(contest)) {
    let challenge: Challenge | undefined;
    let par: number | null | undefined;
    try {
      challenge = loadChallenge(contest, id);
      if (focus !== undefined && focus !== id) par = knownPar(challenge, survey.stored);
      par ??= await parOf(challenge);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof HarnessError)) throw error;
      survey.faults.set(id, error);
    }
    if (!challenge) continue;
    par ??= knownPar(challenge, survey.stored) ?? null;
    survey.challenges.push({ challenge, par, ...readShelf(contest, id) });
  }
  return survey;
}

export function rankSurvey({ challenges, faults, stored }: Survey): Scoreboard {
  const boards = new Map<string, Board | undefined>([...faults.keys()].map((id) => [id, stored.board(id)]));
  for (const { challenge, par, submissions } of challenges)
    boards.set(challenge.id, boardOf(challenge, par, submissions));
  const ids = [...boards.keys()].sort();
  return scoreboardOf(ids.flatMap((id) => (boards.get(id) ? [[id, boards.get(id) as Board] as const] : [])));
}

/** Every change to a record or to scoreboard.json happens inside this. */
export function withBoardLock<Result>(
  { root }: Contest,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  return withLock(root, "board", work);
}

/** Ranks from the records and writes scoreboard.json. The caller holds the lock. */
export async function publish(contest: Contest, focus?: string): Promise<Scoreboard> {
  const survey = await surveyContest(contest, focus);
  const scoreboard = rankSurvey(survey);
  survey.stored.update(scoreboard);
  return scoreboard;
}
