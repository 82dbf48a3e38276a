import { readableCases } from "../../challenge/case-reader.ts";
import { scaleOf } from "../../challenge/scale.ts";
import { endingFor } from "../../languages/file-names.ts";
import type { Convention } from "../../model/convention.ts";
import { hasClosed } from "../../model/period.ts";
import { once } from "../../once.ts";
import { legibleSource } from "../../solution/solution.ts";
import type { ChallengeState } from "../challenge-state.ts";
import type { ContestChallenge } from "../challenges.ts";
import { golferKey } from "../golfer.ts";
import { boardOf, contendersAmong } from "../ranking/board.ts";
import type { Exclusion } from "../ranking/exclusion.ts";
import { exclusionsAmong, exclusionText } from "../ranking/exclusion.ts";
import type { HistoryItem } from "../ranking/history.ts";
import { oldestFirst } from "../ranking/history.ts";
import type { Contender, Entry } from "../ranking/rank.ts";
import type { Board } from "../ranking/scoreboard.ts";
import { readRefutations } from "../refutations/refutations.ts";
import { whyNotRefutable } from "../refutations/rules.ts";
import { visibleCaseIn } from "../submissions/reason.ts";
import { readRejected } from "../submissions/rejected.ts";
import type { Submission } from "../submissions/submission.ts";
import type { Access } from "./access.ts";
import { accessOf, ORGANISER } from "./access.ts";
import type { ReferenceFile } from "./references.ts";
import { parLanguageOf, referencesOf } from "./references.ts";
import { visibleRefutations } from "./refutation-view.ts";

export interface Revealed {
  id: string;
  source: Buffer;
  /** The source as people read it. */
  legible: Buffer;
  /** What a download's name ends in. */
  extension: string;
  convention: Convention | null;
}

/** One submission. */
export interface Version extends HistoryItem {
  time: number;
  /** Missing while its source is secret. */
  revealed?: Revealed;
}

/** A submission with its source. */
export interface SentSubmission extends HistoryItem {
  id: string;
  /** Why it failed, where that may be shown. */
  reason?: string;
  sourceBase64: string;
}

const isBy = (golfer: string) => (each: Submission) => golferKey(each.golfer) === golferKey(golfer);

export const isRanked = ({ verdict, unranked }: Version) => verdict === "pass" && !unranked;

export function historyItemOf(version: Version): HistoryItem {
  const { challenge, golfer, language, bytes, chars, flags, flagBytes, submitted, file, verdict, unranked } =
    version;
  const { score, best, unit } = version;
  const item = {
    challenge,
    golfer,
    language,
    bytes,
    chars,
    flags,
    flagBytes,
    submitted,
    file,
    verdict,
    unranked,
  };
  return best ? { ...item, score, best, unit } : item;
}

/** A challenge as one audience may see it. Each row is built from the keys that are shown, so a new key is hidden until it is listed. */
export class ChallengeView {
  readonly id: string;
  readonly challenge: ContestChallenge;
  /** Whether any source may be hidden from this audience. */
  readonly secret: boolean;
  readonly closed: boolean;
  /** Whether an input may be offered for it now. */
  readonly isRefutable = once(() => whyNotRefutable(this.challenge, this.now) === undefined);
  readonly scale = once(() => scaleOf(this.challenge));
  /** Oldest first. */
  readonly versions = once(() => oldestFirst(this.submissions()).map((each) => this.versionOf(each)));
  private readonly exclusionOf = once(() => exclusionsAmong(this.challenge, this.state.submissions));
  private readonly contenderOf = once(() =>
    contendersAmong(this.challenge, this.state.submissions, this.scale()),
  );
  private readonly submissions = once(() =>
    this.state.submissions.filter(({ golfer, record }) => this.access.submission(golfer, record.submitted)),
  );
  private readonly showsSource = once(() =>
    this.access.sourcesAmong(this.challenge, () =>
      this.hasOutdatedScores() ? { entries: [], byChars: [] } : this.state.board,
    ),
  );
  /** A golfer still gets their submissions while the cases are being mended. */
  private readonly visibleCases = once(() => readableCases(this.challenge, "fixed"));
  private shown: Board | undefined;

  constructor(
    private readonly state: ChallengeState,
    private readonly access: Access,
    private readonly now: number,
  ) {
    this.challenge = state.challenge;
    this.id = this.challenge.id;
    this.secret = !access.sources(this.challenge);
    this.closed = hasClosed(this.challenge, now);
  }

  get board(): Board {
    if (this.shown) return this.shown;
    const { state } = this;
    const isWhole = this.submissions().length === state.submissions.length;
    const { title, par, entries, byChars, unranked } = isWhole
      ? state.board
      : boardOf(this.challenge, state.par, this.submissions());
    const entry = (full: Entry): Entry => {
      const { rank, points, languageRank, languagePoints } = full;
      return { rank, points, languageRank, languagePoints, ...this.row(full) };
    };
    const refutations = visibleRefutations(
      this.access,
      readRefutations(this.challenge.contest.root).all.filter(({ challenge }) => challenge === this.id),
    );
    this.shown = {
      title,
      ...this.scale(),
      par,
      entries: entries.map(entry),
      byChars: byChars.map(entry),
      unranked: unranked.map((full) => ({
        ...this.row(full),
        reason: this.reason(full.golfer, full.exclusion),
      })),
      ...(refutations.length > 0 && { refutations }),
    };
    return this.shown;
  }

  /** What judged each submission that is shown. */
  toolchains(): { language: string; version: string; submitted: string }[] {
    return this.submissions().map(({ record: { language, toolchain, submitted } }) => ({
      language,
      version: toolchain,
      submitted,
    }));
  }

  /** The reference counts as a solution of par's size. Its answers to a golfer's own input go with it. */
  showsReference(): boolean {
    const { par } = this.state;
    if (!this.secret || par === null) return !this.secret;
    const language = parLanguageOf(this.challenge)?.id;
    return language !== undefined && this.showsSource()({ language, bytes: par, chars: null });
  }

  references(): ReferenceFile[] {
    return this.showsReference() ? referencesOf(this.challenge) : [];
  }

  versionOf(submission: Submission): Version {
    const { golfer, solution, record } = submission;
    const exclusion = this.exclusionOf()(submission);
    const { source, language } = solution;
    const contender = this.contenderOf()(submission);
    return {
      challenge: this.id,
      ...this.row(contender),
      ...this.scale(),
      verdict: record.verdict,
      unranked: exclusion && this.reason(golfer, exclusion),
      time: Date.parse(record.submitted),
      revealed: this.showsSource()(contender)
        ? {
            id: record.id,
            source,
            legible: legibleSource(solution),
            extension: endingFor(language, this.challenge.contest.languages),
            convention: record.convention,
          }
        : undefined,
    };
  }

  /** One golfer's submissions, oldest first. */
  versionsBy(golfer: string): Version[] {
    return oldestFirst(this.submissions().filter(isBy(golfer))).map((each) => this.versionOf(each));
  }

  /** Every submission whose source this audience may read, rejected ones too, oldest first. */
  sent(golfer?: string): { shown: SentSubmission; submission: Submission }[] {
    const { contest } = this.challenge;
    const stored = new Set(
      golfer === undefined ? this.submissions() : this.submissions().filter(isBy(golfer)),
    );
    const rejected = readRejected(contest, this.id, golfer).rejected.filter((each) =>
      this.access.rejected(each.golfer),
    );
    return oldestFirst([...stored, ...rejected]).flatMap((submission) => {
      const version = this.versionOf(submission);
      if (!version.revealed) return [];
      const shown = {
        id: version.revealed.id,
        ...historyItemOf(version),
        file: stored.has(submission) ? version.file : undefined,
        reason: this.failureOf(submission),
        sourceBase64: version.revealed.source.toString("base64"),
      };
      return [{ shown, submission }];
    });
  }

  /** Until all are judged again, a score from after an edit may beat a better solution's from before it. */
  private hasOutdatedScores(): boolean {
    const isOutdated = (each: Submission) =>
      each.record.verdict === "pass" && !this.state.isCurrent(each, this.now);
    return this.scale().best !== undefined && this.state.submissions.some(isOutdated);
  }

  private failureOf({ golfer, record: { reason, failedOn } }: Submission): string | undefined {
    if (this.access.failures) return reason;
    if (reason === undefined || !this.access.rejected(golfer)) return undefined;
    // A fresh seed is judged first, so a failure on one has met nothing secret.
    return failedOn?.seed === undefined ? visibleCaseIn(reason, this.visibleCases()) : reason;
  }

  private row(full: Contender): Contender {
    const { golfer, language, score, bytes, chars, flags, flagBytes, submitted, file } = full;
    const row = {
      golfer,
      language,
      ...(score !== undefined && { score }),
      bytes,
      chars,
      flags,
      flagBytes,
      submitted,
    };
    if (this.showsSource()(full)) return { ...row, file };
    return flagBytes === 0 ? row : { ...row, flags: "(secret)" };
  }

  private reason(golfer: string, exclusion: Exclusion): string {
    return this.access.ruling(this.challenge, golfer) ? exclusionText(exclusion) : exclusion.cause;
  }
}

/** One challenge as its organiser sees it, without reading any other. */
export function organiserView(state: ChallengeState): ChallengeView {
  const now = Date.now();
  return new ChallengeView(state, accessOf(ORGANISER, now, state.challenge.contest), now);
}
