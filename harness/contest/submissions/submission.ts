import type { Language } from "../../languages/language.ts";
import { type Solution, scoreOf } from "../../solution/solution.ts";
import type { Place, SubmissionRecord } from "./record.ts";

/** A file in a golfer's folder. */
export interface StoredFile extends Place {
  /** From the contest's root, with forward slashes. */
  file: string;
}

export interface Submission extends StoredFile {
  solution: Solution;
  record: SubmissionRecord;
  /** Where it was, if it has been moved and its record on disk still says so. */
  movedFrom?: Place;
  /** Its record on disk is of an earlier version. */
  isMigrated?: boolean;
}

/** A file that is new, or has been edited since its record was written. */
export interface NewFile extends StoredFile {
  language: Language;
  flags: string;
  content: Buffer;
  /** The record that no longer matches it. */
  outdated?: SubmissionRecord;
  /** It is a copy of a disqualified submission. */
  disqualified?: SubmissionRecord["disqualified"];
}

/** All that is under solutions/ for one challenge. */
export interface StoredFiles {
  submissions: Submission[];
  unrecorded: NewFile[];
  /** Files that are gone, though their records are still there. */
  missing: StoredFile[];
  /** One line for each file that was left out. */
  problems: string[];
}

export const countedSize = ({ record, solution }: Pick<Submission, "record" | "solution">) =>
  record.sizeAtClose ?? scoreOf(solution);

export const languageOf = (stored: { solution: Solution } | NewFile) =>
  "solution" in stored ? stored.solution.language : stored.language;
