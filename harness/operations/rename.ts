import { join } from "node:path";
import { challengeIds, checkNewId, labelOf, unknownChallenge } from "../challenge/challenge.ts";
import { audit } from "../contest/audit.ts";
import { loadChallenge } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { reopen } from "../contest/contest.ts";
import { checkGolferName, golferKey } from "../contest/golfer.ts";
import { relocateMessages } from "../contest/messages/relocate-messages.ts";
import { allGolfers } from "../contest/people/joining.ts";
import { withPeopleLock } from "../contest/people/lock.ts";
import { type Profile, ROSTER, readRoster, writeProfile } from "../contest/people/roster.ts";
import { Tokens } from "../contest/people/tokens.ts";
import { tracesOf } from "../contest/people/traces.ts";
import { previewState, publishState, withBoardLock } from "../contest/publish.ts";
import type { Scoreboard } from "../contest/ranking/scoreboard.ts";
import { StoredScoreboard } from "../contest/ranking/stored-scoreboard.ts";
import { readContestState } from "../contest/state.ts";
import { wasMovedByHand } from "../contest/submissions/golfer-moves.ts";
import { REPLIES_FOLDER, readdressInbox } from "../contest/submissions/inbox-files.ts";
import type { Place } from "../contest/submissions/record.ts";
import { REJECTED_FOLDER } from "../contest/submissions/rejected.ts";
import type { Relocation } from "../contest/submissions/relocate.ts";
import { relocateRecords, relocateRejected, relocateScoreboard } from "../contest/submissions/relocate.ts";
import { HarnessError, InputError } from "../errors.ts";
import { setJsonValue } from "../files/edit-json.ts";
import { readSettings } from "../files/json.ts";
import { entriesOf } from "../files/read.ts";
import { Transaction } from "../files/transaction.ts";
import { didYouMean } from "../text/suggest.ts";

export const RENAME_KINDS = ["challenge", "golfer"] as const;

export interface Renaming {
  kind: (typeof RENAME_KINDS)[number];
  from: string;
  to: string;
  /** Folders, from the contest's root. */
  moved: { from: string; to: string }[];
  notices: string[];
  scoreboard: Scoreboard;
}

type Done = Pick<Renaming, "moved" | "notices">;

const CHALLENGE_PARENTS = ["challenges", "reference", "solutions"];

const namesIn = (root: string, folder: string) => entriesOf(join(root, folder)).map(({ name }) => name);

/** All that both kinds of rename do besides moving folders. */
function relocateFiles(contest: Contest, transaction: Transaction, placeOf: Relocation, only?: string): void {
  const idsIn = (folder: string) => namesIn(contest.root, folder).filter((id) => id === (only ?? id));
  for (const id of idsIn("solutions")) relocateRecords(contest, transaction, id, placeOf);
  for (const id of idsIn(REJECTED_FOLDER)) relocateRejected(contest, transaction, id, placeOf);
  readdressInbox(transaction, placeOf);
  relocateMessages(transaction, placeOf);
  relocateScoreboard(transaction, placeOf);
}

/** It also finishes a move that was begun by hand. */
function renameChallenge(contest: Contest, transaction: Transaction, from: string, to: string): Done {
  const { root } = contest;
  const ids = challengeIds(contest);
  const parents = CHALLENGE_PARENTS.filter((parent) => namesIn(root, parent).includes(from));
  const isHalfDone = ids.includes(to) && !ids.includes(from);
  if (!ids.includes(from) && !isHalfDone) throw unknownChallenge(from, ids);
  if (!isHalfDone) checkNewId(to);
  const taken = CHALLENGE_PARENTS.find(
    (parent) => namesIn(root, parent).includes(to) && (!isHalfDone || parents.includes(parent)),
  );
  if (taken) throw new InputError(`${taken}/${to} exists already. Choose another name, or move it away.`);
  const challenge = loadChallenge(contest, isHalfDone ? to : from);

  // Folders that were all moved by hand look just like a typo in the old name, so say what was found.
  const notices = parents.length > 0 ? [] : [`No folder has the name "${from}", so none was moved.`];
  if (challenge.seed === undefined && !isHalfDone) {
    const [before, after] = [labelOf(challenge, "challenge.json"), labelOf({ id: to }, "challenge.json")];
    transaction.copy(after, before);
    setJsonValue(join(transaction.drafts, after), before, ["seed"], from);
    notices.push(`${after} now has "seed": "${from}", so its cases stay the same.`);
  }
  const moved = parents.map((parent) => ({ from: `${parent}/${from}`, to: `${parent}/${to}` }));
  for (const folder of moved) transaction.move(folder.from, folder.to);
  const placeOf = ({ challenge, golfer }: Place) => ({
    challenge: challenge === from ? to : challenge,
    golfer,
  });
  relocateFiles(contest, transaction, placeOf, from);
  return { moved, notices };
}

function renameInUnranked(
  { unranked }: Contest,
  transaction: Transaction,
  from: string,
  to: string,
): string[] {
  if (!unranked.has(golferKey(from))) return [];
  transaction.copy("contest.json");
  const file = join(transaction.drafts, "contest.json");
  const { unranked: names } = readSettings(file, "contest.json").value as { unranked: string[] };
  names.forEach((name, index) => {
    if (golferKey(name) === golferKey(from)) setJsonValue(file, "contest.json", ["unranked", index], to);
  });
  return [`contest.json now lists ${to} as unranked.`];
}

function noSuchGolfer(contest: Contest, name: string): InputError {
  const present = new Tokens(contest.root).presentName(name);
  const advice =
    present === name ? didYouMean(name, allGolfers(contest)) : ` That golfer has been renamed to ${present}.`;
  return new InputError(`There is no golfer "${name}".${advice || " Check the name with golf board."}`);
}

/** `hasFolders` says whether the old name has any under solutions/. */
function checkGolferRename(contest: Contest, from: string, to: string, hasFolders: boolean): void {
  const [old, next] = [tracesOf(contest, from), tracesOf(contest, to)];
  // Only then is what the new name has known to be this golfer's.
  const isBegun = !hasFolders && wasMovedByHand(contest, from, to);
  if (!old.hasAccount && !old.hasPlayed && !isBegun) throw noSuchGolfer(contest, from);
  if (golferKey(from) !== golferKey(to) && (next.hasAccount || (next.hasPlayed && !isBegun)))
    throw new InputError(
      `The name "${to}" is taken. Choose another. To merge two golfers, move the files: they keep their times.`,
    );
}

function renameGolfer(
  contest: Contest,
  transaction: Transaction,
  from: string,
  to: string,
  newProfile?: () => Profile,
): Done {
  const { root } = contest;
  checkGolferName(from);
  checkGolferName(to);
  const isOld = (name: string) => golferKey(name) === golferKey(from);
  const moved = namesIn(root, "solutions").flatMap((id) => {
    const [name, twin] = namesIn(root, `solutions/${id}`).filter(isOld);
    if (twin)
      throw new InputError(
        `solutions/${id} has both ${name} and ${twin}. Move their files into one folder first.`,
      );
    return name === undefined || name === to
      ? []
      : [{ from: `solutions/${id}/${name}`, to: `solutions/${id}/${to}` }];
  });
  checkGolferRename(contest, from, to, moved.length > 0);

  for (const folder of moved) transaction.move(folder.from, folder.to);
  relocateFiles(contest, transaction, ({ challenge, golfer }) => ({
    challenge,
    golfer: isOld(golfer) ? to : golfer,
  }));
  transaction.move(`${REPLIES_FOLDER}/${golferKey(from)}`, `${REPLIES_FOLDER}/${golferKey(to)}`);
  new Tokens(root).rename(transaction, from, to);
  const profile = newProfile?.() ?? readRoster(root).profiles.get(golferKey(from));
  if (profile) {
    transaction.copy(ROSTER.path);
    writeProfile(transaction.drafts, from, {});
    writeProfile(transaction.drafts, to, profile);
  }
  return { moved, notices: renameInUnranked(contest, transaction, from, to) };
}

/**
 * Gives a challenge or a golfer another name. Times, rulings, rejected submissions and tokens go with it, all or none.
 * `newProfile` changes the golfer's profile in the same step.
 */
export async function rename(
  contest: Contest,
  kind: Renaming["kind"],
  from: string,
  to: string,
  newProfile?: () => Profile,
): Promise<Renaming> {
  const { root } = contest;
  if (!RENAME_KINDS.includes(kind))
    throw new InputError(`Only a challenge or a golfer can be renamed, not "${kind}".`);
  if (from === to) throw new InputError(`The new name is the same as the old, "${from}". Give another.`);
  new StoredScoreboard(root);
  return withBoardLock(contest, async () => {
    const done = await withPeopleLock(root, () =>
      Transaction.run(root, (transaction) =>
        kind === "challenge"
          ? renameChallenge(reopen(contest), transaction, from, to)
          : renameGolfer(reopen(contest), transaction, from, to, newProfile),
      ),
    );
    const state = await readContestState(reopen(contest));
    try {
      publishState(state);
      audit(contest, "rename", { kind, from, to });
    } catch (error) {
      // The rename is done, so this must not look like its failure.
      if (!(error instanceof HarnessError)) throw error;
      done.notices.push(`The rename is done. ${error.message}`);
    }
    return { kind, from, to, ...done, scoreboard: previewState(state).scoreboard };
  });
}
