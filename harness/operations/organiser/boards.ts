import type { Contest } from "../../contest/contest.ts";
import { golferKey } from "../../contest/golfer.ts";
import { boardNotices } from "../../contest/notices.ts";
import type { Roster } from "../../contest/people/roster.ts";
import { type Profile, profileOf, readRoster } from "../../contest/people/roster.ts";
import { type LanguageStanding, rankLanguages } from "../../contest/ranking/languages.ts";
import { type Entry, entryRanker, rankGolfers, type Standing } from "../../contest/ranking/rank.ts";
import type { Board } from "../../contest/ranking/scoreboard.ts";
import { readContestState } from "../../contest/state.ts";
import { ORGANISER } from "../../contest/visibility/access.ts";
import { viewOf } from "../../contest/visibility/view.ts";
import { InputError } from "../../errors.ts";
import type { Measure, Scale } from "../../model/merit.ts";
import { byCodePoint, clip } from "../../text/phrases.ts";

export interface FullStanding extends Standing {
  displayName: string | null;
  groups: string[];
  solved: number;
  /** When their latest entry was submitted. */
  latest: string;
}

export interface Boards {
  challenges: Record<string, Board>;
  /** Their boards count for nothing in the standings. */
  drafts: string[];
  standings: FullStanding[];
  languages: LanguageStanding[];
  /** Every group of the contest. */
  groups: string[];
  notices: string[];
}

type Profiles = Roster["profiles"];

function allGroups(profiles: Profiles): string[] {
  return [...new Set([...profiles.values()].flatMap(({ groups = [] }) => groups))].sort(byCodePoint);
}

function reranked(entries: Entry[], scale: Scale, measure: Measure): Entry[] {
  const ranksOf = entryRanker(scale, measure);
  return entries.map((entry) => ({ ...entry, ...ranksOf(entry) }));
}

/** Gives the test of whether a row is of this group's golfers. */
export function membership(
  profiles: Profiles,
  name: string | undefined,
): (row: { golfer: string }) => boolean {
  if (name === undefined) return () => true;
  const [group, known] = [name.toLowerCase(), allGroups(profiles)];
  if (!known.includes(group)) {
    const advice =
      known.length > 0
        ? `Use one of: ${known.join(", ")}.`
        : "Put golfers in it with golf golfer NAME --groups.";
    throw new InputError(`Nobody is in the group "${clip(name, 40)}". ${advice}`);
  }
  return ({ golfer }) => profiles.get(golferKey(golfer))?.groups?.includes(group) ?? false;
}

/** Gives a function that keeps one group's rows of a board. Ranks are then within the group, and points stay as they are. */
export function groupFilter(profiles: Profiles, group: string | undefined): (board: Board) => Board {
  const isMember = membership(profiles, group);
  return (board) => ({
    ...board,
    entries: reranked(board.entries.filter(isMember), board, "bytes"),
    byChars: reranked(board.byChars.filter(isMember), board, "chars"),
    unranked: board.unranked.filter(isMember),
  });
}

export function fullStandings(
  played: Entry[][],
  profileFor: (golfer: string) => Profile,
  pointsOf?: (entry: Entry) => number,
): FullStanding[] {
  const totals = new Map<string, { boards: Set<Entry[]>; latest: number }>();
  for (const entries of played)
    for (const { golfer, submitted } of entries) {
      const { boards, latest } = totals.get(golferKey(golfer)) ?? { boards: new Set<Entry[]>(), latest: 0 };
      totals.set(golferKey(golfer), {
        boards: boards.add(entries),
        latest: Math.max(latest, Date.parse(submitted)),
      });
    }
  return rankGolfers(played, pointsOf).map((standing) => {
    const { displayName = null, groups = [] } = profileFor(standing.golfer);
    const { boards, latest = 0 } = totals.get(golferKey(standing.golfer)) ?? {};
    return {
      ...standing,
      displayName,
      groups,
      solved: boards?.size ?? 0,
      latest: new Date(latest).toISOString(),
    };
  });
}

/** The true boards, frozen or not, of everyone or of one group. Nothing is run or written. */
export async function boards(contest: Contest, { group }: { group?: string } = {}): Promise<Boards> {
  const { profiles } = readRoster(contest.root);
  const [isMember, narrow] = [membership(profiles, group), groupFilter(profiles, group)];
  const state = await readContestState(contest);
  const view = viewOf(state, ORGANISER);
  const drafts = view.challenges.flatMap(({ id, challenge }) => (challenge.draft ? [id] : []));
  const all = Object.entries(view.scoreboard().challenges);
  // These keep their ranks, since a record is the whole contest's.
  const played = all.flatMap(([id, { entries }]) => (drafts.includes(id) ? [] : [entries.filter(isMember)]));
  return {
    challenges: Object.fromEntries(all.map(([id, board]) => [id, narrow(board)])),
    drafts,
    standings: fullStandings(played, (golfer) => profileOf(contest.root, golfer)),
    languages: rankLanguages(played),
    groups: allGroups(profiles),
    notices: boardNotices(state),
  };
}
