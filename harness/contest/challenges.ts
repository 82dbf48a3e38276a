import type { Challenge } from "../challenge/challenge.ts";
import { challengeIds, labelOf, readChallenge } from "../challenge/challenge.ts";
import { fileFor } from "../challenge/code-files.ts";
import { InputError, isForeseen, messageOf, SolutionError } from "../errors.ts";
import { hashOf } from "../files/hash.ts";
import { findLanguage, languageNamed, listOfIds } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import { byCodePoint } from "../text/phrases.ts";
import type { Contest } from "./contest.ts";
import { challengeAsServed, rememberChallenge } from "./last-good-challenge.ts";
import { seedSecret } from "./secret.ts";

/** A challenge with the contest's settings, where it has none of its own. */
export interface ContestChallenge extends Challenge {
  contest: Contest;
  /** The languages in which an entry may take a rank: those that both the contest and the challenge allow. */
  allowed: readonly Language[];
  /** Why challenge.json cannot be used now, if this is its last good form. */
  problem?: string;
}

/** The languages that one of challenge.json's keys names. */
function namedBy(key: string, names: string[], contest: Contest, challenge: Challenge): Language[] {
  try {
    return names.map((name) => languageNamed(name, contest.languages));
  } catch (error) {
    throw new InputError(`${labelOf(challenge, "challenge.json")}: "${key}": ${messageOf(error)}`);
  }
}

function allowedIn(contest: Contest, challenge: Challenge): readonly Language[] {
  const { languages, dialects, defaultFlags = {} } = challenge;
  namedBy("defaultFlags", Object.keys(defaultFlags), contest, challenge);
  const own = languages && namedBy("languages", languages, contest, challenge);
  const allowed = own ? contest.allowed.filter((language) => own.includes(language)) : contest.allowed;
  if (allowed.length === 0)
    throw new InputError(
      `${labelOf(challenge, "challenge.json")}: "languages": contest.json allows none of these. Change one of the lists.`,
    );
  if (!dialects) return allowed;
  const chosen = namedBy("dialects", dialects, contest, challenge).filter((each) => allowed.includes(each));
  const taken = chosen.map(({ extensions }) => extensions[0]);
  return allowed.filter((each) => chosen.includes(each) || !taken.includes(each.extensions[0]));
}

/** The flags of a solution that gives none. */
export function defaultFlagsOf({ defaultFlags = {}, contest }: ContestChallenge, language: Language): string {
  const own = Object.entries(defaultFlags).find(
    ([name]) => findLanguage(name, contest.languages) === language,
  );
  return own?.[1] ?? "";
}

export function loadChallenge(contest: Contest, id: string): ContestChallenge {
  try {
    const challenge = readChallenge(contest, id);
    const loaded = withinContest(contest, challenge);
    if (contest.isLive) rememberChallenge(challenge);
    return loaded;
  } catch (error) {
    const mayFallBack = contest.isLive && isForeseen(error) && challengeIds(contest).includes(id);
    const served = mayFallBack && challengeAsServed(contest, id);
    if (!served) throw error;
    // The error may be that contest.json no longer allows its languages, and it must still keep its times.
    const languages = served.languages?.filter((name) =>
      contest.allowed.some((each) => each === findLanguage(name, contest.languages)),
    );
    return {
      ...withinContest(contest, { ...served, languages: languages?.length ? languages : undefined }),
      problem: `${messageOf(error)} Its last good form is served.`,
    };
  }
}

export function withinContest(contest: Contest, challenge: Challenge): ContestChallenge {
  const { opens = contest.opens, closes = contest.closes, io = contest.io } = challenge;
  return { ...challenge, opens, closes, io, contest, allowed: allowedIn(contest, challenge) };
}

/** Given a contest, it tests only the contest's own list. */
export function requireAllowed(within: Contest | ContestChallenge, language: Language): void {
  if (within.allowed.includes(language)) return;
  const isOwnRule = "contest" in within && within.contest.allowed.includes(language);
  const [extension] = language.extensions;
  const sibling = within.allowed.find(({ extensions }) => extensions.includes(extension))?.id;
  const how = sibling ? ` Add --lang ${sibling}, or end the file's name in .${sibling}.${extension}.` : "";
  const rule = isOwnRule ? labelOf(within, "challenge.json") : "contest.json";
  throw new SolutionError(
    `${rule} does not allow ${language.name}. Use one of: ${listOfIds(within.allowed)}.${how}`,
  );
}

/** As lists and pages have them: by `order`, then by id, with `hole-2` before `hole-10`. */
export function byOrder(a: Challenge, b: Challenge): number {
  const padded = (id: string) => id.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  const [first, second] = [a.order ?? Number.MAX_VALUE, b.order ?? Number.MAX_VALUE];
  return first - second || byCodePoint(padded(a.id), padded(b.id));
}

/** The seed on which every golfer is ranked. */
export function standingSeed(
  { seed, id, workspace }: Challenge,
  secret = seedSecret(workspace.root),
): string {
  return secret ? hashOf(secret, seed ?? id) : (seed ?? id);
}

export const hasFinalJudging = ({ contest, closes, draft }: ContestChallenge) =>
  contest.finalCases > 0 && closes !== undefined && !draft;

/** How many more random cases its entries must pass after its close. Without a generator there are none. */
export function finalCasesOf(challenge: ContestChallenge): number {
  const isDrawn = hasFinalJudging(challenge) && challenge.random > 0 && fileFor(challenge, "generate");
  return isDrawn ? challenge.contest.finalCases : 0;
}
