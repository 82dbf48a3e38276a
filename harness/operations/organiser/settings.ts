// The keys of contest.json that the console edits. Those that name programs to run, such as `extraLanguages`, are not among them.

import { join } from "node:path";
import * as v from "valibot";
import { challengeIds, readChallenge } from "../../challenge/challenge.ts";
import { withinContest } from "../../contest/challenges.ts";
import type { Contest, SourcePolicy } from "../../contest/contest.ts";
import { contestWith, listedLanguages } from "../../contest/contest.ts";
import { InputError } from "../../errors.ts";
import { writeAtomic } from "../../files/atomic.ts";
import { decodeText } from "../../files/encoding.ts";
import { hashOf } from "../../files/hash.ts";
import { readIfPresent } from "../../files/read.ts";
import { seemsPresent } from "../../languages/toolchains/toolchain.ts";
import { withJsonValue } from "../../text/json-edits.ts";
import { checkedValue } from "./checked.ts";
import { changeSettings, closeNotices, requireOpenBefore, storeOldRecords } from "./schedule.ts";

/** Null stands for a key that is left out. */
export interface Settings {
  title: string;
  opens: string | null;
  closes: string | null;
  languages: string[] | null;
  sources: SourcePolicy;
}

export interface LoadedSettings extends Settings {
  /** Of these keys, to be sent back with a change. */
  version: string;
  /** All that `languages` could name. The contest's own are always allowed. */
  known: { id: string; name: string; isInstalled: boolean }[];
}

const titleSchema = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty("must have some text"),
  v.maxLength(200, "must be at most 200 characters"),
);

function settingsOf(contest: Contest): Settings {
  const { title, opens = null, closes = null, sources } = contest;
  return { title, opens, closes, languages: listedLanguages(contest), sources };
}

const versionOf = (contest: Contest) => hashOf(JSON.stringify(settingsOf(contest)));

export async function loadSettings(contest: Contest): Promise<LoadedSettings> {
  const known = contest.languages.map(async (language) => {
    const { id, name } = language;
    return { id, name, isInstalled: await seemsPresent(language) };
  });
  return { ...settingsOf(contest), version: versionOf(contest), known: await Promise.all(known) };
}

/** A challenge with its own list of languages cannot be loaded once the contest allows none of them. */
function requireChallengesFit(next: Contest): void {
  for (const id of challengeIds(next)) withinContest(next, readChallenge(next, id));
}

/** Changes the keys that are given, all or none. It refuses if any has changed since `version` was loaded. */
export async function saveSettings(contest: Contest, version: string, given: Partial<Settings>) {
  const title = given.title === undefined ? undefined : checkedValue("The title", titleSchema, given.title);
  const change = Object.entries({ ...given, title }).filter(([, value]) => value !== undefined);
  if (given.closes !== undefined) await storeOldRecords(contest);
  return changeSettings(contest, "settings", (latest) => {
    if (latest.problem) throw new InputError(latest.problem);
    if (versionOf(latest) !== version)
      throw new InputError(
        "These settings have been changed in contest.json since you opened them, so nothing was saved. Open them again to see that change.",
      );
    const file = join(latest.root, "contest.json");
    const text = change.reduce(
      (edited, [key, value]) => withJsonValue(edited, [key], value ?? undefined),
      decodeText(readIfPresent(file) ?? Buffer.from("{}\n"), "contest.json"),
    );
    const next = contestWith(latest.root, Buffer.from(text));
    if (given.languages !== undefined) requireChallengesFit(next);
    if (next.closes && (given.closes || given.opens)) requireOpenBefore(next, next.closes);
    const notices = given.closes === undefined ? [] : closeNotices(latest, next.closes);
    writeAtomic(file, text);
    return { ...(Object.fromEntries(change) as Partial<Settings>), notices };
  });
}
