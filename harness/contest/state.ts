import { join } from "node:path";
import { challengeIds } from "../challenge/challenge.ts";
import { hasPar, parOf } from "../challenge/code.ts";
import { HarnessError, type InputError, isForeseen } from "../errors.ts";
import { readIfPresent } from "../files/read.ts";
import type { Period } from "../model/period.ts";
import { UNKNOWN_TIMES } from "../model/period.ts";
import { once } from "../once.ts";
import { ChallengeState } from "./challenge-state.ts";
import type { ContestChallenge } from "./challenges.ts";
import { loadChallenge } from "./challenges.ts";
import type { Contest } from "./contest.ts";
import { challengeAsServed } from "./last-good-challenge.ts";
import type { Announcement } from "./messages/announcements.ts";
import { ANNOUNCEMENTS } from "./messages/announcements.ts";
import { StoredScoreboard } from "./ranking/stored-scoreboard.ts";
import type { Offer } from "./refutations/offers.ts";
import { OFFERS } from "./refutations/offers.ts";
import type { Waiting } from "./submissions/inbox-files.ts";
import { readWaiting } from "./submissions/inbox-files.ts";
import type { Tolerated } from "./tolerating.ts";
import { tolerating } from "./tolerating.ts";

/** All that is stored in a contest, read without judging anything. */
export interface ContestState {
  contest: Contest;
  stored: StoredScoreboard;
  challenges: ChallengeState[];
  /** Challenges with a fault, by id. They keep the board that they had. */
  faults: Map<string, InputError | HarnessError>;
  /** Those among them whose challenge.json cannot be read, so that their times are not certain. */
  unreadable: string[];
  /** Challenges that a running server has seen, and whose folders are gone. They may only be away for a moment. */
  absent: (Period & { id: string })[];
  /** None if the file cannot be read, since that must not stop the pages. */
  announcements(): Tolerated<Announcement>;
  offers(): Tolerated<Offer>;
  /** The submissions that a server has taken and not yet judged. */
  waiting(): Waiting[];
  /** The offers that a server is checking, and has not yet stored. */
  arriving: Iterable<{ challenge: string }>;
}

export interface ReadOptions {
  /** Other challenges' code is left alone where their par is already known. */
  focus?: string;
  /** The ids of the challenges that a running server has seen. */
  seen?: readonly string[];
  arriving?: ContestState["arriving"];
}

function knownPar(challenge: ContestChallenge, stored: StoredScoreboard): number | null | undefined {
  if (!hasPar(challenge)) return null;
  const pinned = () =>
    readIfPresent(join(challenge.contest.root, "reference", challenge.id, "par.js"))?.length;
  return stored.board(challenge.id)?.par ?? pinned();
}

function absentFrom(contest: Contest, id: string): ContestState["absent"][number] {
  const served = challengeAsServed(contest, id);
  if (!served) return { id, ...UNKNOWN_TIMES };
  const { opens = contest.opens, closes = contest.closes, draft } = served;
  return { id, opens, closes, draft };
}

export async function readContestState(contest: Contest, options: ReadOptions = {}): Promise<ContestState> {
  const { focus, seen = [], arriving = [] } = options;
  const ids = challengeIds(contest);
  const stored = new StoredScoreboard(contest.root);
  const absent = seen.filter((id) => !ids.includes(id)).map((id) => absentFrom(contest, id));
  const state: ContestState = {
    contest,
    stored,
    challenges: [],
    faults: new Map(),
    unreadable: [],
    absent,
    arriving,
    announcements: once(() => tolerating(() => ANNOUNCEMENTS.read(contest.root).announcements)),
    offers: once(() => tolerating(() => OFFERS.read(contest.root).offers)),
    waiting: once(() => readWaiting(contest.root)),
  };
  for (const id of ids) {
    let challenge: ContestChallenge | undefined;
    let par: number | null | undefined;
    try {
      challenge = loadChallenge(contest, id);
      if (focus !== undefined && focus !== id) par = knownPar(challenge, stored);
      par ??= await parOf(challenge);
    } catch (error) {
      if (!isForeseen(error)) throw error;
      state.faults.set(id, error);
      if (!challenge) state.unreadable.push(id);
    }

    if (challenge)
      state.challenges.push(new ChallengeState(challenge, par ?? knownPar(challenge, stored) ?? null));
  }
  return state;
}

/** A challenge that can take submissions now. */
export function soundChallenge({ challenges, faults }: ContestState, id: string): ChallengeState {
  const found = challenges.find(({ challenge }) => challenge.id === id);
  if (found && !faults.has(id)) return found;
  throw faults.get(id) ?? new HarnessError(`challenges/${id} is gone.`);
}
