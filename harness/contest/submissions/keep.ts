// The last step of every submission: deciding what to store. Nothing is written here: each function gives its writes.
// A caller that makes them holds the board's lock, and has read `state` under it.

import { isDeepStrictEqual } from "node:util";
import { endingFor } from "../../languages/file-names.ts";
import type { Convention } from "../../model/convention.ts";
import type { Value } from "../../model/type.ts";
import type { Solution } from "../../solution/solution.ts";
import { scoreOf } from "../../solution/solution.ts";
import type { ChallengeState } from "../challenge-state.ts";
import { golferKey, knownSpelling } from "../golfer.ts";
import { isLate } from "./admit.ts";
import type { AssessedSolution } from "./assess.ts";
import { nextRecord } from "./next-record.ts";
import type { Outdated } from "./outdated.ts";
import type { Arrival, Assessment, Place, SubmissionRecord } from "./record.ts";
import { assessmentIn, isRecordOf, submissionId, termsIn } from "./record.ts";
import type { Rejected } from "./rejected.ts";
import { findRejected, rejectedFile } from "./rejected.ts";
import { leftoverRecords } from "./stored.ts";
import type { NewFile, Submission } from "./submission.ts";
import type { Write } from "./writes.ts";

export type Kept =
  | Outdated
  | { kind: "stored"; submission: Submission; repeated: boolean }
  | { kind: "rejected"; assessment: Assessment };

/** What becomes of a submission, and the writes that bring that about. */
export interface Decision<Result = Kept> {
  kept: Result;
  writes: Write[];
}

/** What further cases made of the submission that had this file and this id. */
export interface FurtherVerdict {
  file: string;
  id: string;
  assessment: Assessment;
}

function ifOutdated(state: ChallengeState, { assessment, prepared }: AssessedSolution): Decision | undefined {
  if (assessment.fingerprint === state.hashesFor(prepared.solution.language).fingerprint) return undefined;
  return { kept: { kind: "outdated", challenge: state.challenge.id }, writes: [] };
}

function placeFor({ challenge }: ChallengeState, golfer: string): Place {
  return { challenge: challenge.id, golfer: knownSpelling(challenge.contest.root, golfer) ?? golfer };
}

/** Every record that this golfer has of this solution. */
function recordsOf(state: ChallengeState, place: Place, solution: Solution): SubmissionRecord[] {
  const { contest } = state.challenge;
  const id = submissionId(place, solution);
  const isOwn = ({ golfer }: Place) => golferKey(golfer) === golferKey(place.golfer);
  const loose = [
    ...state.unrecorded.filter(isOwn).flatMap(({ outdated }) => outdated ?? []),
    ...leftoverRecords(contest, state, place.golfer).map(({ record }) => record),
  ];
  return [
    ...state.submissions.flatMap(({ record }) => (record.id === id ? [record] : [])),
    ...loose.filter((record) => isRecordOf(record, solution, place)),
    ...[findRejected(contest, place, id)].flatMap((rejected) => rejected?.record ?? []),
  ];
}

/** What is sent after the close cannot change the verdict of what came in time. */
function historyOfSent(
  state: ChallengeState,
  solution: Solution,
  earlier: SubmissionRecord[],
  arrival?: Arrival,
) {
  const { challenge } = state;
  const cameLate = arrival !== undefined && isLate(challenge, arrival);
  const settled = earlier.find(
    (record) =>
      state.needsHiddenCases({ record, solution }) ||
      (cameLate && !isLate(challenge, record) && state.isCurrent({ record, solution })),
  );
  return { arrival, earlier, settled };
}

function historyOfFile(state: ChallengeState, found: Submission, latest: Assessment, forgetsFinal: boolean) {
  const { record } = found;
  // After the close, an entry falls to a random case only in final judging, where the other entries are heard.
  const isLeftToFinal =
    latest.failedOn?.input !== undefined &&
    state.hasReachedFinal() &&
    state.rankedSubmissions().includes(found);
  const withoutFinal = { ...record, final: undefined };
  // A score that was taken on other cases, or by other code, is left to final judging too.
  const score = record.basis === latest.basis ? record.score : undefined;
  return {
    earlier: [forgetsFinal && record.verdict === "pass" ? withoutFinal : record],
    settled: isLeftToFinal ? { ...withoutFinal, ...termsIn(latest), score } : undefined,
  };
}

/** A solution that a golfer sent: it goes into solutions/ if it passes, and among the rejected if not. */
export async function keepSent(
  state: ChallengeState,
  assessed: AssessedSolution,
  golfer: string,
  arrival: Arrival,
): Promise<Decision> {
  const place = placeFor(state, golfer);
  const id = submissionId(place, assessed.prepared.solution);
  const rejected = findRejected(state.challenge.contest, place, id);
  return ifOutdated(state, assessed) ?? keepUnfiled(state, assessed, place, rejected, arrival);
}

/** A rejected submission that was judged again. Nothing if it has been replaced since. */
export async function keepRejudged(
  state: ChallengeState,
  assessed: AssessedSolution,
  before: Rejected,
): Promise<Decision | undefined> {
  const rejected = findRejected(state.challenge.contest, before, before.record.id);
  const outdated = ifOutdated(state, assessed);
  if (outdated || rejected?.seed !== before.seed) return outdated;
  return keepUnfiled(state, assessed, placeFor(state, rejected.golfer), rejected);
}

/** A file that is in solutions/ already, and stays there whatever its verdict. Nothing if it has changed since. */
export async function keepFile(
  state: ChallengeState,
  assessed: AssessedSolution,
  before: Submission | NewFile,
  arrival: Arrival,
  { forgetsFinal = false } = {},
): Promise<Decision | undefined> {
  const { challenge, golfer, file } = before;
  const { solution } = assessed.prepared;
  const found = state.fileAt(file);
  const outdated = ifOutdated(state, assessed);
  if (outdated || !found || !isSameFile(before, found)) return outdated;
  const history =
    "record" in found
      ? historyOfFile(state, found, assessed.assessment, forgetsFinal)
      : historyOfSent(state, solution, recordsOf(state, found, solution), arrival);
  const record = await nextRecord(state.challenge, assessed, { golfer, ...history });
  const submission = { challenge, golfer, file, solution, record };
  const kept = { kind: "stored", submission, repeated: false } as const;
  const writes: Write[] = [{ kind: "record", submission }];
  if ("record" in found) {
    if (!found.movedFrom && !found.isMigrated && isSameRecord(found.record, record))
      return { kept, writes: [] };
    writes.push({
      kind: "tell",
      submission,
      before: found.record.verdict,
      failedInput: assessed.failedInput,
    });
  } else {
    record.disqualified ??= found.disqualified;
    // The ruling must outlive the edit, or undoing the edit would lift it.
    if (found.outdated?.disqualified && found.outdated.id !== record.id)
      writes.unshift({ kind: "ruling", file: `${file}.${found.outdated.id}`, record: found.outdated });
  }
  return { kept, writes };
}

/** Gives a ranked submission its verdict on further cases. Nothing if it, or the challenge, has changed since. */
export function keepFurther(
  state: ChallengeState,
  { file, id, assessment }: FurtherVerdict,
  failedInput?: Value[],
): Decision<Submission> | undefined {
  const found = state.fileAt(file);
  if (!found || !("record" in found) || found.record.id !== id || found.record.verdict !== "pass")
    return undefined;
  if (assessment.fingerprint !== state.hashesFor(found.solution.language).fingerprint) return undefined;
  const failedOn = assessment.failedOn && { ...assessment.failedOn, passedBefore: true };
  // Further cases take no part in a score.
  const score = assessment.verdict === "pass" ? (found.record.score ?? assessment.score) : undefined;
  const record = { ...found.record, ...assessmentIn({ ...assessment, failedOn, score }) };
  const submission = { ...found, record };
  const tell = { kind: "tell", submission, before: "pass", failedInput } as const;
  return { kept: submission, writes: [{ kind: "record", submission }, tell] };
}

/** `arrival` is left out when nothing was sent, and `rejected` is only judged again. */
async function keepUnfiled(
  state: ChallengeState,
  assessed: AssessedSolution,
  place: Place,
  rejected?: Rejected,
  arrival?: Arrival,
): Promise<Decision> {
  const { prepared, overrides, seed = "" } = assessed;
  const { solution, sources } = prepared;
  const earlier = [...recordsOf(state, place, solution), ...(rejected ? [rejected.record] : [])];
  const history = historyOfSent(state, solution, earlier, arrival);
  const record = await nextRecord(state.challenge, assessed, { golfer: place.golfer, ...history });
  const twin = state.submissions.find((other) => other.record.id === record.id);
  // Sending a kept solution again, perhaps with a mistaken option, must not cost it anything.
  if (arrival && twin && assessed.assessment.verdict !== "pass")
    return { kept: { kind: "rejected", assessment: assessed.assessment }, writes: [] };
  if (record.verdict === "pass") {
    const submission = filed(state, { ...place, solution, record }, twin);
    const writes: Write[] = [twin ? { kind: "record", submission } : { kind: "file", submission, sources }];
    if (rejected) writes.push({ kind: "unreject", rejected });
    if (rejected && !arrival) writes.push({ kind: "tell", submission, before: rejected.record.verdict });
    // A server that died after storing it meets it again, and that is no repeat.
    const repeated = !!twin && record.submitted !== arrival?.submitted;
    return { kept: { kind: "stored", submission, repeated }, writes };
  }
  const kept = { kind: "rejected", assessment: record } as const;
  const isForced = (options: Convention) => Object.keys(options).length > 0;
  const isMistaken = rejected && isForced(overrides) && !isForced(rejected.overrides);
  if (arrival && (twin || isMistaken || (rejected && history.settled))) return { kept, writes: [] };
  const file = rejectedFile(place, record.id);
  const writes: Write[] = [
    { kind: "reject", rejected: { ...place, file, solution, record, prepared, seed, overrides } },
  ];
  if (rejected && rejected.file !== file) writes.push({ kind: "unreject", rejected });
  return { kept, writes };
}

/** A passing submission under the file's name that it has already, or else under a new one. */
function filed(state: ChallengeState, passed: Omit<Submission, "file">, twin?: Submission): Submission {
  const { challenge, golfer, solution, record } = passed;
  if (twin) {
    const { tidied, bundle } = twin.record;
    return { ...passed, golfer: twin.golfer, file: twin.file, record: { ...record, tidied, bundle } };
  }
  const ending = endingFor(solution.language, state.challenge.contest.languages);
  const name = `${scoreOf(solution).bytes}-${record.id.slice(0, 10)}.${ending}`;
  return { ...passed, file: `solutions/${challenge}/${golfer}/${name}` };
}

function isSameFile(a: Submission | NewFile, b: Submission | NewFile): boolean {
  if ("record" in a) return "record" in b && a.record.id === b.record.id;
  return !("record" in b) && a.content.equals(b.content);
}

/** As it would be read back, with no regard to the order of its keys. */
const asStored = (record: SubmissionRecord): unknown => JSON.parse(JSON.stringify(record));

const isSameRecord = (a: SubmissionRecord, b: SubmissionRecord) =>
  isDeepStrictEqual(asStored(a), asStored(b));
