import { hasClosed, hasOpened, LATER, UNKNOWN_TIMES } from "../../model/period.ts";
import { once } from "../../once.ts";
import { byCodePoint } from "../../text/phrases.ts";
import { byOrder } from "../challenges.ts";
import type { Contest } from "../contest.ts";
import { awaitedIn } from "../finality.ts";
import { golferKey } from "../golfer.ts";
import type { Announcement } from "../messages/announcements.ts";
import { readRoster } from "../people/roster.ts";
import type { Standing } from "../ranking/rank.ts";
import { rankGolfers } from "../ranking/rank.ts";
import type { Scoreboard } from "../ranking/scoreboard.ts";
import { SCOREBOARD_VERSION } from "../ranking/scoreboard.ts";
import { seedSecret } from "../secret.ts";
import type { ContestState } from "../state.ts";
import type { Audience } from "./access.ts";
import { accessOf } from "./access.ts";
import { ChallengeView } from "./challenge-view.ts";
import { languageVersions } from "./language-versions.ts";

export type Phase = "before" | "open" | "judging" | "final";

/** A contest as one audience may see it. Every page, route and export is made from this alone. */
export interface ContestView {
  contest: Contest;
  challenges: ChallengeView[];
  /** The opening times of the others, soonest first. */
  upcoming: string[];
  /** Whether there is nothing to show until the organiser opens the contest. */
  awaitsOrganiser: boolean;
  /** How many challenges cannot be read. Their dates are unknown, so they are not even named. */
  unreadable: number;
  /** Empty until it can help nobody. */
  seedSecret: string;
  /** Whether it would be shown, if there were one. */
  showsSeedSecret: boolean;
  readonly standings: Standing[];
  /** The time since which the boards have stood still for the public, if they do now. */
  frozen?: string;
  /** Oldest first. */
  announcements(): Announcement[];
  /** `judging` is after the last close, while anything waits that could change a result. */
  phase(): Phase;
  /** How many of those wait, for one closed challenge or for all. */
  awaited(challenge?: string): number;
  /** How many of those are entries that have not yet met the final cases. */
  awaitingFinal(): number;
  /** The name to show: the golfer's display name, or else their id. */
  nameOf(golfer: string): string;
  groupsOf(golfer: string): readonly string[];
  scoreboard(): Scoreboard;
  languageName(id: string): string;
  /** The version that judges it, as far as the records and the pins tell. */
  languageVersion(id: string): string | undefined;
}

export function viewOf(state: ContestState, audience: Audience, now = Date.now()): ContestView {
  const { contest, stored } = state;
  const access = accessOf(audience, now, contest);
  const all = state.challenges.map(({ challenge }) => challenge);
  const periods = all.filter(({ draft }) => !draft);
  const challenges = state.challenges.flatMap((each) =>
    access.challenge(each.challenge) ? [new ChallengeView(each, access, now)] : [],
  );
  challenges.sort((a, b) => byOrder(a.challenge, b.challenge));
  const upcoming = periods.flatMap((period) =>
    period.opens && period.opens !== LATER && !access.challenge(period) ? [period.opens] : [],
  );
  const unreadable = state.unreadable.filter((id) => !all.some((known) => known.id === id));
  // A broken challenge costs nobody the points that they had on it.
  const kept = (access.challenge(contest) ? unreadable : []).flatMap((id) => {
    const board = stored.board(id);
    return board ? [[id, board] as const] : [];
  });
  const boards = once(() => challenges.map(({ id, board }) => [id, board] as const));
  const standings = once(() => {
    const played = challenges.flatMap(({ challenge, board }) => (challenge.draft ? [] : [board]));
    return rankGolfers([...played, ...kept.map(([, board]) => board)].map(({ entries }) => entries));
  });
  const isCertain =
    state.unreadable.length === 0 && [contest, ...all].every(({ problem }) => problem === undefined);
  const names = new Map(contest.languages.map(({ id, name }) => [id, name]));
  const versions = once(() => languageVersions(contest.languages, challenges));
  const isShown = (id: string) => challenges.some((each) => each.id === id);
  const closed = challenges.flatMap(({ id, closed }) => (closed ? [id] : []));
  const finished = state.challenges.filter(({ challenge }) => closed.includes(challenge.id));
  const counts = once(
    () => new Map(finished.map((each) => [each.challenge.id, awaitedIn(state, each, now)])),
  );
  const awaited = (id?: string) =>
    (id === undefined ? closed : [id]).reduce((sum, each) => sum + (counts().get(each) ?? 0), 0);
  const showsSeedSecret = access.seedSecret(
    [...periods, ...state.absent.filter(({ draft }) => !draft)],
    isCertain,
  );
  const { profiles } = readRoster(contest.root);
  return {
    frozen: contest.frozen !== undefined && now >= Date.parse(contest.frozen) ? contest.frozen : undefined,
    announcements: () =>
      state.announcements().all.filter(({ challenge }) => challenge === undefined || isShown(challenge)),
    phase() {
      if (!periods.some((period) => hasOpened(period, now))) return "before";
      if (unreadable.length > 0 || !periods.every((period) => hasClosed(period, now))) return "open";
      return awaited() > 0 ? "judging" : "final";
    },
    awaited,
    awaitingFinal: () => finished.flatMap((each) => each.awaitingFinal(now)).length,
    nameOf: (golfer) => profiles.get(golferKey(golfer))?.displayName ?? golfer,
    groupsOf: (golfer) => profiles.get(golferKey(golfer))?.groups ?? [],
    contest,
    challenges,
    upcoming: upcoming.sort((a, b) => Date.parse(a) - Date.parse(b)),
    awaitsOrganiser: contest.opens === LATER && challenges.length + upcoming.length === 0,
    unreadable: unreadable.length,
    seedSecret: showsSeedSecret ? seedSecret(contest.root) : "",
    showsSeedSecret,
    get standings() {
      return standings();
    },
    scoreboard() {
      const shown = [...boards(), ...(access.sources(UNKNOWN_TIMES) ? kept : [])];
      shown.sort(([a], [b]) => byCodePoint(a, b));
      return { version: SCOREBOARD_VERSION, challenges: Object.fromEntries(shown), golfers: standings() };
    },
    languageName: (id) => names.get(id) ?? id,
    languageVersion: (id) => versions().get(id),
  };
}
