// A submission that a server took and cannot judge, once the organiser gives up on it.

import { join } from "node:path";
import * as v from "valibot";
import { isForeseen } from "../../errors.ts";
import { removePath } from "../../files/atomic.ts";
import { readJson } from "../../files/json.ts";
import { validate } from "../../files/schema.ts";
import { findLanguage, REFERENCE_LANGUAGE } from "../../languages/index.ts";
import { type Prepared, prepareToJudge } from "../../solution/prepare.ts";
import type { Contest } from "../contest.ts";
import { INBOX_FOLDER, type Waiting } from "./inbox-files.ts";
import { identityOf, type SubmissionRecord } from "./record.ts";
import { findRejected, rejectedFile, writeRejected } from "./rejected.ts";

const sentSchema = v.object({
  order: v.object({
    extension: v.string(),
    source: v.string(),
    options: v.object({ flags: v.optional(v.string(), "") }),
  }),
});

const ticketFileOf = ({ id }: Waiting) => `${INBOX_FOLDER}/${id}.json`;

/** What a waiting submission's golfer sent. Its source is in base64. */
export const sentFor = (root: string, waiting: Waiting) =>
  validate(readJson(join(root, ticketFileOf(waiting)), ticketFileOf(waiting)), sentSchema).order;

/** In the form that judging would count, so that it is known again if it is sent again. */
async function preparedFrom({ root, languages }: Contest, waiting: Waiting): Promise<Prepared> {
  const id = waiting.language;
  const { extension, source: base64, options } = sentFor(root, waiting);
  // The contest may no longer have the language, and only its id is stored.
  const language = findLanguage(id, languages) ?? { ...REFERENCE_LANGUAGE, id };
  const source = Buffer.from(base64, "base64");
  return prepareToJudge(`solution.${extension}`, source, language, { ...options, alone: true }).catch(
    (error) => {
      if (!isForeseen(error)) throw error;
      return { solution: { language, source, ...options } };
    },
  );
}

/** Moves it from the inbox to the rejected, and gives its id there. The caller holds the board's lock. */
export async function keepDropped(contest: Contest, waiting: Waiting, reason: string): Promise<string> {
  const { challenge, golfer, language, submitted, isLate } = waiting;
  const prepared = await preparedFrom(contest, waiting);
  const { solution } = prepared;
  const record: SubmissionRecord = {
    ...identityOf(waiting, solution),
    language,
    flags: solution.flags,
    submitted,
    arrived: isLate ? "late" : undefined,
    convention: null,
    verdict: "error",
    reason: `dropped by the organiser: ${reason}`,
    toolchain: "",
    fingerprint: "",
    metHidden: false,
    dropped: true,
  };
  const file = rejectedFile(waiting, record.id);
  // An earlier verdict on the same source says more than this does.
  if (!findRejected(contest, waiting, record.id))
    writeRejected(contest.root, {
      challenge,
      golfer,
      file,
      solution,
      record,
      prepared,
      seed: "",
      overrides: {},
    });
  removePath(join(contest.root, ticketFileOf(waiting)));
  return record.id;
}
