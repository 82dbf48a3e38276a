import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Challenge } from "../../challenge/challenge.ts";
import { challengeIds, labelOf, readChallenge } from "../../challenge/challenge.ts";
import { Task } from "../../challenge/task.ts";
import { audit } from "../../contest/audit.ts";
import { loadChallenge, withinContest } from "../../contest/challenges.ts";
import type { Contest } from "../../contest/contest.ts";
import { opening, reopen } from "../../contest/contest.ts";
import { reopenedNotice } from "../../contest/notices.ts";
import { publish, withBoardLock } from "../../contest/publish.ts";
import { StoredScoreboard } from "../../contest/ranking/stored-scoreboard.ts";
import { InputError } from "../../errors.ts";
import { writeAtomic } from "../../files/atomic.ts";
import { setJsonValue } from "../../files/edit-json.ts";
import { instant } from "../../files/instant.ts";
import type { Period } from "../../model/period.ts";
import { hasClosed, hasOpened, LATER } from "../../model/period.ts";
import { checkedValue } from "./checked.ts";

/** Sets a key of contest.json, or with `undefined` removes it. A broken file is refused, and left as it is. */
function setContestKey({ root, problem }: Contest, key: string, value: unknown): void {
  if (problem) throw new InputError(problem);
  const file = join(root, "contest.json");
  if (!existsSync(file)) writeAtomic(file, "{}\n");
  setJsonValue(file, "contest.json", [key], value);
}

function setChallengeKey(challenge: Challenge, key: string, value: unknown): void {
  setJsonValue(join(challenge.folder, "challenge.json"), labelOf(challenge, "challenge.json"), [key], value);
}

export async function publishIfKept(contest: Contest): Promise<void> {
  if (existsSync(join(contest.root, "scoreboard.json"))) await publish(reopen(contest));
}

/** Runs `change` on the settings as they are now, then brings scoreboard.json up to date. */
export function changeSettings<Result extends Record<string, unknown>>(
  contest: Contest,
  action: string,
  change: (latest: Contest) => Result,
) {
  const { root } = contest;
  return withBoardLock(contest, async () => {
    new StoredScoreboard(root);
    const result = change(reopen(contest));
    audit(contest, action, result);
    await publishIfKept(contest);
    return result;
  });
}

/** Lets new golfers join, or stops them. Those who have joined play on. */
export function setJoining(contest: Contest, isOpen: boolean): Promise<{ joining: boolean }> {
  return changeSettings(contest, "joining", (latest) => {
    setContestKey(latest, "joining", isOpen ? undefined : false);
    return { joining: isOpen };
  });
}

/** Stops the public boards as they are now, or lets them go on. Freezing again keeps the first time. */
export function freeze(contest: Contest, isFrozen = true): Promise<{ frozen: string | null }> {
  return changeSettings(contest, isFrozen ? "freeze" : "unfreeze", (latest) => {
    const since =
      latest.frozen !== undefined && Date.parse(latest.frozen) <= Date.now() ? latest.frozen : undefined;
    const frozen = isFrozen ? (since ?? new Date().toISOString()) : undefined;
    setContestKey(latest, "frozen", frozen);
    return { frozen: frozen ?? null };
  });
}

/** `at` is a time with its zone, `now` or `later`. A challenge keeps its own opening. */
export function setOpening(
  contest: Contest,
  at = "now",
): Promise<{ opens: string | null; notices: string[] }> {
  return changeSettings(contest, "open", (latest) => {
    const now = Date.now();
    // A second press must not move an opening that has passed.
    const present = hasOpened(latest, now) ? latest.opens : new Date(now).toISOString();
    const opens = at === "now" ? present : checkedValue("The time", opening, at);
    if (opens !== latest.opens && opens && hasClosed(latest, Date.parse(opens) + 1))
      throw new InputError(
        `Its close is at ${latest.closes}, so it cannot open at ${opens}. Move the close first.`,
      );
    const notices = challengeIds(latest).flatMap((id) => {
      const { draft, opens: own } = readChallenge(latest, id);
      if (draft) return `${id} is a draft, and stays hidden until it is published.`;
      return own === undefined ? [] : `${id} keeps its own opening, ${own}.`;
    });
    setContestKey(latest, "opens", opens);
    return { opens: opens ?? null, notices };
  });
}

export interface CloseChange {
  /** A time with its zone, or `now`. */
  at?: string;
  /** Minutes to add to the present close, or to now if that has passed. */
  extendMinutes?: number;
  /** One challenge, in place of the whole contest. */
  challenge?: string;
}

function newClose(period: Period, { at, extendMinutes }: CloseChange, now: number): string {
  const { closes } = period;
  if ((at === undefined) === (extendMinutes === undefined))
    throw new InputError("Give either a time to close at, or minutes to extend by.");
  // A second press must not move a close that has passed.
  if (at === "now") return closes && hasClosed(period, now) ? closes : new Date(now).toISOString();
  if (at !== undefined) return checkedValue("The time", instant, at);
  if (!(extendMinutes && extendMinutes > 0 && extendMinutes <= 1e6))
    throw new InputError("The minutes must be a number above 0.");
  if (closes === undefined) throw new InputError("There is no close to extend. Set a time to close at.");
  return new Date(Math.max(Date.parse(closes), now) + extendMinutes * 60_000).toISOString();
}

/** Stores the records of an earlier release in today's form, which must happen before a close. */
export const storeOldRecords = (contest: Contest) => withBoardLock(contest, () => publishIfKept(contest));

export function requireOpenBefore({ opens }: Period, closes: string, now = Date.now()): void {
  if (opens === LATER && Date.parse(closes) <= now)
    throw new InputError(`It has not opened yet, so it cannot close at ${closes}. Choose a later time.`);
  if (opens !== undefined && Date.parse(closes) <= Date.parse(opens))
    throw new InputError(`It opens at ${opens}, so it cannot close at ${closes}. Choose a later time.`);
}

const isReopened = (period: Period, closes: string | undefined, now: number) =>
  hasClosed(period, now) && !hasClosed({ closes }, now);

/** What the organiser may not expect when the whole contest's close moves to `closes`. */
export function closeNotices(contest: Contest, closes: string | undefined, now = Date.now()): string[] {
  const reopens = isReopened(contest, closes, now);
  const skipped = challengeIds(contest).flatMap((id) => {
    const own = readChallenge(contest, id);
    if (own.closes === undefined) return [];
    if (!hasClosed(own, now)) return `${id} keeps its own close, ${own.closes}.`;
    return reopens
      ? `${id} stays closed, since it has its own close, ${own.closes}. Extend it by itself.`
      : [];
  });
  return [...(reopens ? [reopenedNotice("The contest")] : []), ...skipped];
}

export async function setClose(
  contest: Contest,
  change: CloseChange,
): Promise<{ closes: string; challenge?: string; notices: string[] }> {
  await storeOldRecords(contest);
  return changeSettings(contest, "close", (latest) => {
    const now = Date.now();
    const one = change.challenge === undefined ? undefined : loadChallenge(latest, change.challenge);
    const period = one ?? latest;
    const closes = newClose(period, change, now);
    requireOpenBefore(period, closes, now);
    if (one) {
      setChallengeKey(one, "closes", closes);
      return {
        closes,
        challenge: one.id,
        notices: isReopened(one, closes, now) ? [reopenedNotice(one.id)] : [],
      };
    }
    const all = challengeIds(latest).map((id) => readChallenge(latest, id));
    // Closing now means all that is open. Any other change leaves a challenge's own close alone.
    const isCutShort = (own: Challenge) =>
      own.closes !== undefined && !hasClosed(own, now) && hasOpened(withinContest(latest, own), now);
    const cutShort = change.at === "now" ? all.filter(isCutShort) : [];
    setContestKey(latest, "closes", closes);
    for (const challenge of cutShort) setChallengeKey(challenge, "closes", new Date(now).toISOString());
    // A close takes hold a moment after its time.
    return { closes, notices: closeNotices(latest, closes, now + 1) };
  });
}

/** Shows a draft to golfers, once it has opened. One that cannot be loaded stays a draft. */
export async function publishDraft(contest: Contest, id: string): Promise<{ challenge: string }> {
  const challenge = loadChallenge(reopen(contest), id);
  if (!challenge.draft) throw new InputError(`${id} is not a draft.`);
  await Task.load(challenge);
  return changeSettings(contest, "publish", () => {
    setChallengeKey(challenge, "draft", undefined);
    return { challenge: id };
  });
}
