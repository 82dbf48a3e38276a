import { readFileSync } from "node:fs";
import * as v from "valibot";
import { InputError } from "../../errors.ts";
import { hashOf } from "../../files/hash.ts";
import { instant } from "../../files/instant.ts";
import { MAX_JSON_BYTES, parseJson } from "../../files/json.ts";
import { readBounded } from "../../files/read.ts";
import { closedObject, isNewerFormat, NEWER_FORMAT, validate } from "../../files/schema.ts";
import { MAX_FLAGS_LENGTH } from "../../languages/flags.ts";
import { conventionSchema } from "../../model/convention.ts";
import { VERDICTS } from "../../model/verdict.ts";
import type { Solution } from "../../solution/solution.ts";
import { golferKey } from "../golfer.ts";

export const RECORD_VERSION = 3;

const text = (length: number) =>
  v.pipe(v.string(), v.maxLength(length, `must be at most ${length} characters`));

/** The case that a submission failed, kept so that luck cannot undo the failure. */
const failedOn = closedObject({
  /** A hash of the case, and of the rules by which it was failed. */
  case: text(64),
  /** The seed that drew it, unless that was the standing one. */
  seed: v.optional(v.string()),
  /** For a random case: its input, which outlasts the seed, and a hash of the generator that drew it. */
  input: v.optional(v.string()),
  generator: v.optional(text(64)),
  /** The revision of the judge that saw the failure. */
  revision: v.optional(text(64)),
  /** For a hidden case: the hash is of this many hidden cases, since one alone could be guessed from it. */
  hiddenCases: v.optional(v.number()),
  passedBefore: v.optional(v.boolean()),
});

export const recordSchema = closedObject({
  version: v.literal(RECORD_VERSION),
  id: text(64),
  /** The `challenge/golfer` that went into the id, by which a moved file is told from an edited one. */
  place: text(200),
  language: text(64),
  flags: v.pipe(text(MAX_FLAGS_LENGTH), v.regex(/^\P{Cc}*$/u, "must be one line")),
  submitted: instant,
  /** Before the opening or after the close, as those stood at the time. */
  arrived: v.optional(v.picklist(["early", "late"])),
  /** For a file dropped in by its golfer, which is never rewritten: what counts is its tidied form. */
  tidied: v.optional(v.boolean()),
  /** For a module dropped in likewise: the script that counts, and a hash of the files that it came from. */
  bundle: v.optional(closedObject({ script: v.string(), files: v.array(text(1000)), hash: text(64) })),
  convention: v.nullable(conventionSchema),
  verdict: v.picklist(VERDICTS),
  /** For a pass: what the challenge's `score.*` gave it. */
  score: v.optional(v.pipe(v.number(), v.finite("must be a finite number"))),
  /** Why it failed. */
  reason: v.optional(text(4000)),
  /** Which hidden case it failed, counted from 1. */
  hiddenCase: v.optional(v.number()),
  failedOn: v.optional(failedOn),
  toolchain: text(200),
  fingerprint: text(64),
  /** The organiser's part of the fingerprint. After the close, only a change to it outdates the verdict. */
  basis: v.optional(text(64)),
  /** Whether the challenge had hidden cases. It is missing where an earlier release left that unknown. */
  metHidden: v.optional(v.boolean()),
  /** Set if the verdict is from final judging: a hash of the basis and the number of cases. */
  final: v.optional(text(64)),
  /** Its size when its challenge closed under an earlier release, if this release would count another. Judging it again drops this. */
  sizeAtClose: v.optional(
    closedObject({ bytes: v.number(), chars: v.nullable(v.number()), flagBytes: v.number() }),
  ),
  /** The organiser ended it while it was held, so it was never judged. */
  dropped: v.optional(v.boolean()),
  disqualified: v.optional(closedObject({ reason: text(4000), at: instant })),
});

export type SubmissionRecord = v.InferOutput<typeof recordSchema>;

export const writtenSchema = closedObject({
  ...recordSchema.entries,
  version: v.picklist([1, 2, RECORD_VERSION]),
  place: v.optional(recordSchema.entries.place),
});

/** A record of any version, as its file has it. migrate-record.ts makes it a `SubmissionRecord`. */
export type WrittenRecord = v.InferOutput<typeof writtenSchema>;

/** The part of a record that judging decides. */
export function assessmentIn(record: Assessment): Assessment {
  const { convention, verdict, score, reason, hiddenCase, failedOn, toolchain, final, sizeAtClose, dropped } =
    record;
  return {
    convention,
    verdict,
    score,
    reason,
    hiddenCase,
    failedOn,
    toolchain,
    ...termsIn(record),
    final,
    sizeAtClose,
    dropped,
  };
}

/** The part of an assessment that says what it was reached under. */
export const termsIn = ({ fingerprint, basis, metHidden }: Assessment) => ({ fingerprint, basis, metHidden });

export type Assessment = Omit<
  SubmissionRecord,
  "version" | "id" | "place" | "language" | "flags" | "tidied" | "bundle" | "disqualified" | keyof Arrival
>;

/** The part of a record that says when it came. */
export type Arrival = Pick<SubmissionRecord, "submitted" | "arrived">;

/** Where a submission belongs. */
export interface Place {
  challenge: string;
  golfer: string;
}

export function parseRecord(bytes: Buffer, label: string): WrittenRecord {
  const file = parseJson(bytes, label);
  if (isNewerFormat(file.value, RECORD_VERSION)) throw new InputError(`${label}: ${NEWER_FORMAT}`);
  try {
    return validate(file, writtenSchema);
  } catch (error) {
    if (error instanceof InputError)
      error.message += " Mend the record, or delete it to have the file judged as new.";
    throw error;
  }
}

const AS_TEXT = { encoding: "utf8", flag: "r" } as const;

/** As `parseRecord`, but quicker for a record as golf writes it, since a contest may hold many thousands. */
export function readRecord(path: string, label: string): WrittenRecord {
  try {
    return v.parse(writtenSchema, JSON.parse(readFileSync(path, AS_TEXT)));
  } catch {
    return parseRecord(readBounded(path, MAX_JSON_BYTES, label), label);
  }
}

/** What a golfer may write in a record's place, to give a new file its flags. */
const flagsSchema = v.strictObject({ flags: recordSchema.entries.flags });

/** Reads the file beside a solution. */
export function readRecordOrFlags(path: string, label: string): { written?: WrittenRecord; flags: string } {
  try {
    const written = readRecord(path, label);
    return { written, flags: written.flags };
  } catch (error) {
    const { value } = parseJson(readBounded(path, MAX_JSON_BYTES, label), label);
    if (v.is(flagsSchema, value)) return value;
    throw error;
  }
}

export function submissionId({ challenge, golfer }: Place, { language, flags, source }: Solution): string {
  return hashOf(challenge, golferKey(golfer), language.id, flags, source).slice(0, 16);
}

export const placeText = ({ challenge, golfer }: Place) => `${challenge}/${golferKey(golfer)}`;

/** The keys that tie a record to its solution and its folder. */
export function identityOf(place: Place, solution: Solution) {
  const id = submissionId(place, solution);
  return { version: RECORD_VERSION, id, place: placeText(place) } as const;
}

export function placeIn({ place }: SubmissionRecord): Place {
  const [challenge = "", golfer = ""] = place.split("/");
  return { challenge, golfer };
}

/** Whether a record that is found at `here` was written for this solution, there or before a move. */
export function isRecordOf(record: SubmissionRecord, solution: Solution, here: Place): boolean {
  return [here, placeIn(record)].some((place) => submissionId(place, solution) === record.id);
}
