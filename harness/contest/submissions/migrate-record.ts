// Brings a record of any version up to the present one, as it is read. Nothing else knows that there are versions.

import { isForeseen } from "../../errors.ts";
import type { Language } from "../../languages/language.ts";
import { hasClosed } from "../../model/period.ts";
import { once } from "../../once.ts";
import type { Solution } from "../../solution/solution.ts";
import { loadChallenge } from "../challenges.ts";
import type { Contest } from "../contest.ts";
import { basisOf, finalMark, termsOf } from "../fingerprint.ts";
import { hasHiddenFiles } from "../hidden-cases.ts";
import { StoredScoreboard } from "../ranking/stored-scoreboard.ts";
import { isLate } from "./admit.ts";
import { earlierSize } from "./earlier-counting.ts";
import { earlierFingerprints } from "./earlier-fingerprints.ts";
import type { Place, SubmissionRecord, WrittenRecord } from "./record.ts";
import { placeText, RECORD_VERSION, submissionId } from "./record.ts";

/** `here` is where the record was found, and `solution` is what the file beside it holds, if there is one. */
export type MigrateRecord = (written: WrittenRecord, here: Place, solution?: Solution) => SubmissionRecord;

/** A challenge as it is now, with the fingerprints that earlier releases would give it in each language. */
function loadIfSound(contest: Contest, id: string) {
  try {
    const challenge = loadChallenge(contest, id);
    return { challenge, terms: termsOf(challenge), fingerprints: new Map<Language, string[]>() };
  } catch (error) {
    if (isForeseen(error)) return undefined;
    throw error;
  }
}

type Loaded = ReturnType<typeof loadIfSound>;

/** Version 2 names the input of a failure in final judging only in its reason, and only if that is short. */
function failureInFinal({ final, reason = "" }: WrittenRecord): WrittenRecord["failedOn"] {
  const input = final && /^in final judging, .*? on (\[.*\])$/s.exec(reason)?.[1];
  return input ? { case: "", input, passedBefore: true } : undefined;
}

/** Whether its challenge is as it was when the record was written. */
function isUnedited(
  { fingerprint }: WrittenRecord,
  loaded: NonNullable<Loaded>,
  language: Language,
): boolean {
  const { challenge, terms, fingerprints } = loaded;
  if (!fingerprints.has(language))
    fingerprints.set(language, earlierFingerprints(challenge, terms, language));
  return fingerprints.get(language)?.includes(fingerprint) === true;
}

/** Versions 1 and 2 have no basis, and say that there were hidden cases only where one was failed. */
function withBasis(written: WrittenRecord, loaded: Loaded): WrittenRecord {
  const failedHidden = written.hiddenCase !== undefined || written.reason === "failed a hidden case";
  const failedOn = written.failedOn ?? failureInFinal(written);
  const record = { ...written, failedOn, metHidden: failedHidden || undefined };
  const language = loaded?.challenge.contest.languages.find(({ id }) => id === record.language);
  if (!loaded || !language) return record;
  const { challenge, terms } = loaded;
  const basis = isUnedited(record, loaded, language) ? basisOf(terms, language) : undefined;
  // A challenge that closed under an earlier release counts as final.
  const isFinal = record.verdict === "pass" ? hasClosed(challenge) : record.final !== undefined;
  const final = isFinal ? finalMark(challenge.contest, basis) : undefined;
  return { ...record, basis, final, metHidden: basis ? hasHiddenFiles(challenge) : record.metHidden };
}

/** Where a file may have been before it was moved here, as far as the last scoreboard tells. Likeliest first. */
function* formerPlaces(stored: StoredScoreboard, here: Place): Generator<Place> {
  for (const challenge of stored.challengeIds()) yield { challenge, golfer: here.golfer };
  for (const challenge of stored.challengeIds()) {
    const { entries = [], unranked = [] } = stored.board(challenge) ?? {};
    for (const { golfer } of [...entries, ...unranked])
      yield* [
        { challenge, golfer },
        { ...here, golfer },
      ];
  }
}

export function recordMigration(contest: Contest): MigrateRecord {
  const scoreboard = once(() => new StoredScoreboard(contest.root));
  const challenges = new Map<string, Loaded>();

  function placeOf({ id }: WrittenRecord, here: Place, solution?: Solution): Place {
    if (!solution || submissionId(here, solution) === id) return here;
    for (const place of formerPlaces(scoreboard(), here))
      if (submissionId(place, solution) === id) return place;
    return here;
  }

  function fromEarlier(record: WrittenRecord, { challenge: id }: Place, solution?: Solution): WrittenRecord {
    if (!challenges.has(id)) challenges.set(id, loadIfSound(contest, id));
    const loaded = challenges.get(id);
    // Version 1 does not say that a submission came late.
    const cameLate = record.version === 1 && isLate(loaded?.challenge ?? contest, record);
    const migrated = withBasis(cameLate ? { ...record, arrived: "late" } : record, loaded);
    const sizeAtClose = solution && hasClosed(loaded?.challenge ?? contest) && earlierSize(solution);
    return sizeAtClose ? { ...migrated, sizeAtClose } : migrated;
  }

  return (written, here, solution) => {
    const record = written.version === RECORD_VERSION ? written : fromEarlier(written, here, solution);
    // Version 1 never names its place.
    const place = record.place ?? placeText(placeOf(record, here, solution));
    return { ...record, version: RECORD_VERSION, place };
  };
}
