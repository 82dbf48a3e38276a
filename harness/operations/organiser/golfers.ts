import { audit } from "../../contest/audit.ts";
import { type Contest, reopen } from "../../contest/contest.ts";
import { golferKey } from "../../contest/golfer.ts";
import { allGolfers, requireFreeName } from "../../contest/people/joining.ts";
import { withPeopleLock } from "../../contest/people/lock.ts";
import { golferCalled, namesIn } from "../../contest/people/names.ts";
import {
  displayNameSchema,
  groupSchema,
  type Profile,
  profileOf,
  writeProfile,
} from "../../contest/people/roster.ts";
import { Tokens } from "../../contest/people/tokens.ts";
import { publish, withBoardLock } from "../../contest/publish.ts";
import { StoredScoreboard } from "../../contest/ranking/stored-scoreboard.ts";
import { InputError } from "../../errors.ts";
import { byCodePoint, clip } from "../../text/phrases.ts";
import { didYouMean } from "../../text/suggest.ts";
import { rename } from "../rename.ts";
import { checkedValue } from "./checked.ts";

export interface RosterEntry {
  golfer: string;
  displayName: string | null;
  groups: string[];
  banned: boolean;
  unranked: boolean;
  /** The ids of their tokens, oldest first. */
  tokens: string[];
}

function rosterEntry({ root, unranked }: Contest, golfer: string): RosterEntry {
  const { displayName = null, groups = [], banned = false } = profileOf(root, golfer);
  return {
    golfer,
    displayName,
    groups,
    banned,
    unranked: unranked.has(golferKey(golfer)),
    tokens: new Tokens(root).idsOf(golfer),
  };
}

/** Everyone who has joined, submitted or been given a token. */
export function roster(contest: Contest): RosterEntry[] {
  const golfers = allGolfers(contest).sort((a, b) => byCodePoint(golferKey(a), golferKey(b)));
  return golfers.map((golfer) => rosterEntry(contest, golfer));
}

export interface GolferChange {
  /** A new id, as `rename` gives. */
  id?: string;
  /** Empty to show the id again. */
  displayName?: string;
  /** In place of those that they had. */
  groups?: readonly string[];
  /** A banned golfer's tokens are refused, and their entries take no rank. Nothing is deleted. */
  banned?: boolean;
}

function knownGolfer(contest: Contest, name: string): string {
  const [known, wanted] = [allGolfers(contest), golferCalled(namesIn(contest.root), name)];
  const found = known.find((each) => golferKey(each) === golferKey(wanted));
  if (found) return found;
  throw new InputError(`There is no golfer "${name}".${didYouMean(name, known) || " See golf roster."}`);
}

/** The caller holds the people's lock. */
function changedProfile(contest: Contest, golfer: string, change: GolferChange): Profile {
  const before = profileOf(contest.root, golfer);
  const displayName = change.displayName
    ? checkedValue("The display name", displayNameSchema, change.displayName)
    : undefined;
  if (displayName !== undefined) requireFreeName(contest, displayName, golfer);
  const groups = change.groups?.map((group) =>
    checkedValue(`The group "${clip(group, 40)}"`, groupSchema, group),
  );
  const inGroups = [...new Set(groups ?? before.groups)];
  return {
    displayName: change.displayName === undefined ? before.displayName : displayName,
    groups: inGroups.length > 0 ? inGroups : undefined,
    banned: (change.banned ?? before.banned) || undefined,
  };
}

/** Makes all of the change, or none. `name` is the golfer's id, or the name that they chose. */
export async function updateGolfer(
  contest: Contest,
  name: string,
  change: GolferChange,
): Promise<RosterEntry> {
  const { root } = contest;
  const { id, displayName, banned } = change;
  const log = (golfer: string) => {
    const groups = change.groups && (profileOf(root, golfer).groups ?? []);
    audit(contest, "golfer", { golfer, displayName, groups, banned });
  };
  new StoredScoreboard(root);
  const present = knownGolfer(contest, name);
  if (id !== undefined && id !== present) {
    await rename(contest, "golfer", present, id, () => changedProfile(contest, present, change));
    log(id);
    return rosterEntry(reopen(contest), id);
  }
  return withBoardLock(contest, async () => {
    const golfer = await withPeopleLock(root, () => {
      // A rename may have come first.
      const found = knownGolfer(contest, name);
      writeProfile(root, found, changedProfile(contest, found, change));
      return found;
    });
    log(golfer);
    if (banned !== undefined) await publish(contest);
    return rosterEntry(contest, golfer);
  });
}
