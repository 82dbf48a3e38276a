import { verdictFingerprint } from "../../contest/fingerprint.ts";
import type { AssessedSolution } from "../../contest/submissions/assess.ts";
import type { Breakage } from "../../contest/submissions/assess-further.ts";
import type { FinalCases } from "../../contest/submissions/final-rounds.ts";
import type { Packed } from "../../contest/submissions/packed.ts";
import type { Assessment } from "../../contest/submissions/record.ts";
import type { TriedReport } from "../../judge/tried.ts";
import type { Language } from "../../languages/language.ts";
import type { Convention } from "../../model/convention.ts";
import type { Order } from "../intake/order.ts";

/** Which files a job is judged by. */
export interface JobFiles {
  /** What a worker's own files must hash to. Left out where they are the server's. */
  fingerprint?: string;
  /** The server's cases.json in base64, for a worker, once golfers have added to it. */
  cases?: string;
}

/** All that a judging process needs besides the contest's files. It is JSON, so that Redis can carry it. */
export interface JudgeJob extends JobFiles {
  order: Order;
  /** The fresh one, or the golfer's. */
  seed: string;
  /** The standing seed, for a submission. A check has none. */
  standing?: string;
  /** Whether the reference may answer the golfer's own input. */
  answersOwnInput?: boolean;
}

/** A ranked submission, to be run on the final cases or on an offered input. */
export interface EntryJob extends JobFiles {
  order: Pick<Order, "challenge" | "language">;
  standing: string;
  entry: Pick<RankedEntry, "solution" | "convention">;
  /** `isDrawn` says that the input is a final case, and not one that a golfer typed. */
  further: { finalCases: FinalCases } | { input: string; isDrawn: boolean };
}

export interface RankedEntry {
  challenge: string;
  golfer: string;
  file: string;
  id: string;
  solution: Packed;
  convention: Convention | null;
}

export type Job = JudgeJob | EntryJob;

/** What the store needs to keep a judged submission. */
export type PackedResult = Omit<AssessedSolution, "prepared"> & { solution: Packed };

type Done<Of extends Job> = Of extends EntryJob
  ? /** The final cases give an assessment. An input gives a breakage, or nothing. */
    { kind: "assessed"; assessment?: Assessment; breakage?: Breakage }
  : /** A check has nothing to keep. */
    { kind: "judged"; report: TriedReport; assessed?: PackedResult };

export type Outcome<Of extends Job = Job> =
  | Done<Of>
  /** The golfer's mistake. */
  | { kind: "refused"; status: 400 | 413; message: string }
  /** Ours. The message is for the log, since it may quote a secret case. */
  | { kind: "fault"; message: string; cause?: "other-files" | "missing-tool"; lacksLanguage?: boolean };

/** What a worker's copy of a challenge must share with the server's. */
export const filesFingerprint = (files: string, language: Language) =>
  verdictFingerprint({ files, standing: "" }, language);

/** Is told, in a sentence, which input a solution is spending long on. */
export type OnRunning = (sentence: string) => void;

export interface Judges {
  /** How many jobs to hand over at once. */
  readonly slots: number;
  /** Whether they have their own copy of the contest, so that a job needs a fingerprint. */
  readonly areRemote: boolean;
  /**
   * `describe` is asked again while a job waits, since the challenge may be edited meanwhile. `cancelled` stops the
   * job, whose outcome then means nothing.
   */
  judge<Of extends Job>(
    describe: () => Of,
    cancelled?: AbortSignal,
    onRunning?: OnRunning,
  ): Promise<Outcome<Of>>;
  /** For the organiser. `slots` and `busy` are known only for this machine. */
  workers(): Promise<{ name: string; slots?: number; busy?: number }[]>;
  close(): Promise<void>;
}

/** The progress that the server gives a job in Redis, to have its worker stop. */
export const CANCELLED = "cancelled";
