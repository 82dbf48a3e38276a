import type { Language } from "../languages/language.ts";
import { hasClosed } from "../model/period.ts";
import { once } from "../once.ts";
import type { ContestChallenge } from "./challenges.ts";
import { hasFinalJudging } from "./challenges.ts";
import { basisOf, finalMark, termsOf, verdictFingerprint } from "./fingerprint.ts";
import { hasHiddenFiles, lacksHiddenCases } from "./hidden-cases.ts";
import type { FullBoard } from "./ranking/board.ts";
import { boardOf } from "./ranking/board.ts";
import type { Rejected } from "./submissions/rejected.ts";
import { readRejected } from "./submissions/rejected.ts";
import { readStoredFiles } from "./submissions/stored.ts";
import type { NewFile, StoredFile, StoredFiles, Submission } from "./submissions/submission.ts";

type Judged = Pick<Submission, "record" | "solution">;

/** One challenge with all that is stored for it, read without judging anything. */
export class ChallengeState implements StoredFiles {
  readonly submissions: Submission[];
  readonly unrecorded: NewFile[];
  readonly missing: StoredFile[];
  readonly problems: string[];
  readonly terms = once(() => termsOf(this.challenge));
  /** They can be many and take no rank, so they are read only when asked for. */
  readonly rejected = once(() => readRejected(this.challenge.contest, this.challenge.id));
  readonly lacksHiddenCases = once(() => lacksHiddenCases(this.challenge, this.submissions));
  private readonly hasHiddenFiles = once(() => hasHiddenFiles(this.challenge));
  private readonly hashes = new Map<Language, { fingerprint: string; basis: string }>();
  private readonly byPath = once(
    () => new Map([...this.submissions, ...this.unrecorded].map((each) => [each.file, each])),
  );
  private ranked: FullBoard | undefined;

  constructor(
    readonly challenge: ContestChallenge,
    readonly par: number | null,
  ) {
    const stored = readStoredFiles(challenge.contest, challenge.id, challenge);
    this.submissions = stored.submissions;
    this.unrecorded = stored.unrecorded;
    this.missing = stored.missing;
    this.problems = stored.problems;
  }

  get board(): FullBoard {
    this.ranked ??= boardOf(this.challenge, this.par, this.submissions);
    return this.ranked;
  }

  /** What a record gets if it is judged now. */
  hashesFor(language: Language): { fingerprint: string; basis: string } {
    const hashes = this.hashes.get(language) ?? {
      fingerprint: verdictFingerprint(this.terms(), language),
      basis: basisOf(this.terms(), language),
    };
    this.hashes.set(language, hashes);
    return hashes;
  }

  /** Whether it was judged on hidden cases that are not here, so that its verdict cannot be made again. */
  needsHiddenCases({ record }: Judged): boolean {
    return (record.metHidden ?? this.lacksHiddenCases()) && !this.hasHiddenFiles();
  }

  /** Whether its verdict holds without being made again. After the close, only an organiser's edit outdates one. */
  isCurrent(submission: Judged, now = Date.now()): boolean {
    const { record, solution } = submission;
    if (record.dropped || this.needsHiddenCases(submission)) return true;
    if (record.final && record.verdict !== "pass") {
      // Without the input that it failed, it is only known to fail the same final cases.
      const stands = record.failedOn
        ? this.challenge.contest.finalCases > 0
        : this.hasFinalVerdict(submission);
      if (!stands) return false;
    }
    const { fingerprint, basis } = this.hashesFor(solution.language);
    return record.fingerprint === fingerprint || (record.basis === basis && hasClosed(this.challenge, now));
  }

  /** Whatever has no current verdict, or with `everything` all that can be judged here. */
  due(everything = false): (Submission | Rejected | NewFile)[] {
    const isDue = (each: Submission) =>
      everything ? !each.record.dropped && !this.needsHiddenCases(each) : !this.isCurrent(each);
    return [...this.submissions.filter(isDue), ...this.unrecorded, ...this.rejected().rejected.filter(isDue)];
  }

  /** The submissions that hold a rank, by bytes or by characters. */
  rankedSubmissions(): Submission[] {
    const files = new Set([...this.board.entries, ...this.board.byChars].map(({ file }) => file));
    return this.submissions.filter(({ file }) => files.has(file));
  }

  /** Whether its verdict is from the final cases as they are now. */
  hasFinalVerdict(submission: Judged): boolean {
    const { record, solution } = submission;
    const basis = this.needsHiddenCases(submission) ? record.basis : this.hashesFor(solution.language).basis;
    return record.final === finalMark(this.challenge.contest, basis);
  }

  /** Whether it has closed, and its entries must pass final judging. */
  hasReachedFinal(now = Date.now()): boolean {
    return hasClosed(this.challenge, now) && hasFinalJudging(this.challenge);
  }

  /** The ranked submissions that must still pass the final cases. When one fails, its fallback is among them. */
  awaitingFinal(now = Date.now()): Submission[] {
    if (!this.hasReachedFinal(now)) return [];
    return this.rankedSubmissions().filter((each) => !this.hasFinalVerdict(each));
  }

  fileAt(path: string): Submission | NewFile | undefined {
    return this.byPath().get(path);
  }

  /** Takes the place of whatever was at its path. */
  put(submission: Submission): void {
    const before = this.fileAt(submission.file);
    if (before && "record" in before) this.submissions[this.submissions.indexOf(before)] = submission;
    else this.submissions.push(submission);
    if (before && !("record" in before)) this.unrecorded.splice(this.unrecorded.indexOf(before), 1);
    this.byPath().set(submission.file, submission);
    this.ranked = undefined;
  }
}
