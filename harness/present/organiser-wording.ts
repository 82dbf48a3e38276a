// What the organiser's commands print, and the console shows or downloads.

import type { AuditEntry } from "../contest/audit.ts";
import type { SentSubmission } from "../contest/visibility/challenge-view.ts";
import type { Phase } from "../contest/visibility/view.ts";
import { answerText } from "../model/image/pixels.ts";
import type { AddedCase, RemovedCase } from "../operations/organiser/cases.ts";
import { fullName, type Names } from "../text/names.ts";
import { type Table, withScores } from "./table.ts";

/** Times keep their milliseconds, since they break ties. */
export function submissionsTable(submissions: readonly SentSubmission[]): Table {
  const table = {
    columns: [
      "submitted",
      "challenge",
      "golfer",
      "language",
      "flags",
      "bytes>",
      "chars>",
      "verdict",
      "note",
      "id",
    ],
    rows: submissions.map(
      ({ submitted, challenge, golfer, language, flags, bytes, chars, verdict, unranked, id }) => ({
        muted: verdict !== "pass" || unranked !== undefined,
        cells: [
          new Date(submitted).toISOString(),
          challenge,
          golfer,
          language,
          flags,
          bytes,
          chars,
          verdict,
          unranked ?? null,
          id,
        ],
      }),
    ),
  };
  return withScores(table, submissions);
}

export function auditDetails({ details }: AuditEntry, names: Names): string {
  const named = typeof details.golfer === "string" && { golfer: fullName(names, details.golfer) };
  return Object.entries({ ...details, ...named })
    .filter(([, value]) => value !== null && !(Array.isArray(value) && value.length === 0))
    .map(([key, value]) => `${key}: ${Array.isArray(value) ? value.join(" ") : String(value)}`)
    .join(", ");
}

export const PHASE_NAMES: Record<Phase, string> = {
  before: "Not open yet",
  open: "Open",
  judging: "Closed, and still judging",
  final: "Closed",
};

/** Groups as the organiser types them. Only a comma ends one, so a name of two words is refused, and not taken for two. */
export const groupsIn = (text: string) => text.split(",").flatMap((group) => group.trim() || []);

const nextStep = (isServed: boolean) =>
  isServed ? "The server rejudges the entries." : "Run golf score to rejudge the entries.";

export function removedCaseSentence({ challenge, hidden, refutations, isServed }: RemovedCase): string {
  const takenBack = refutations > 0 ? ", and its refutation is taken back" : "";
  return `${challenge} no longer has that ${hidden ? "hidden" : "fixed"} case${takenBack}. ${nextStep(isServed)}`;
}

export function addedCaseSentence({ challenge, hidden, expected, isServed }: AddedCase): string {
  const answer = expected === null ? "" : `, whose answer is ${answerText(expected, 200)}`;
  return `${challenge} has a new ${hidden ? "hidden" : "fixed"} case${answer}. ${nextStep(isServed)}`;
}
