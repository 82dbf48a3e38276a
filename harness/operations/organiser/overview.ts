import { signatureLines } from "../../challenge/challenge.ts";
import { type Contest, listedLanguages, type SourcePolicy } from "../../contest/contest.ts";
import type { Announcement } from "../../contest/messages/announcements.ts";
import { boardNotices } from "../../contest/notices.ts";
import { namesIn } from "../../contest/people/names.ts";
import { readContestState } from "../../contest/state.ts";
import type { Waiting } from "../../contest/submissions/inbox-files.ts";
import { ORGANISER } from "../../contest/visibility/access.ts";
import type { Phase } from "../../contest/visibility/view.ts";
import { viewOf } from "../../contest/visibility/view.ts";
import type { Names } from "../../text/names.ts";
import { caseProblems } from "./case-problems.ts";
import { questions } from "./messages.ts";

export interface Overview {
  title: string;
  phase: Phase;
  opens: string | null;
  closes: string | null;
  joining: boolean;
  frozen: string | null;
  sources: SourcePolicy;
  /** The ids of the allowed ones; null if all are. */
  languages: string[] | null;
  challenges: {
    id: string;
    title: string;
    /** One line for each function. */
    signatures: string[];
    draft: boolean;
    opens: string | null;
    closes: string | null;
    entries: number;
  }[];
  /** Submissions without a verdict, oldest first. */
  queue: Waiting[];
  /** Broken files, and whatever else needs the organiser. */
  problems: string[];
  /** The ids of the challenges that cannot be listed, since their challenge.json is broken. */
  unreadable: string[];
  names: Names;
  announcements: Announcement[];
  openQuestions: number;
  /** Inputs that wait for approval. */
  openOffers: number;
  /** Entries of closed challenges that have not yet met the final cases. */
  awaitingFinal: number;
}

/** How the contest stands, for its organiser. Nothing is run or written. */
export async function overview(contest: Contest): Promise<Overview> {
  const state = await readContestState(contest);
  const view = viewOf(state, ORGANISER);
  const { title, opens = null, closes = null, joining, frozen = null } = contest;
  return {
    title,
    phase: view.phase(),
    opens,
    closes,
    joining,
    frozen,
    sources: contest.sources,
    languages: listedLanguages(contest),
    challenges: view.challenges.map(({ id, challenge, board }) => {
      const { title, draft, opens = null, closes = null } = challenge;
      return {
        id,
        title,
        signatures: signatureLines(challenge),
        draft,
        opens,
        closes,
        entries: board.entries.length,
      };
    }),
    queue: state.waiting(),
    problems: [
      ...new Set([
        ...boardNotices(state),
        ...view.challenges.flatMap(({ challenge }) => caseProblems(challenge)),
      ]),
    ],
    unreadable: state.unreadable.filter((id) => !view.challenges.some((each) => each.id === id)),
    names: namesIn(contest.root),
    announcements: view.announcements(),
    openQuestions: questions(contest).filter(({ answer }) => !answer).length,
    openOffers: state.offers().all.filter((offer) => offer.state === "waiting").length,
    awaitingFinal: view.awaitingFinal(),
  };
}
