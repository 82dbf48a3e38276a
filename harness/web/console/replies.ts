import type { AuditEntry } from "../../contest/audit.ts";
import type { Question } from "../../contest/messages/questions.ts";
import type { Offer } from "../../contest/refutations/offers.ts";
import type { Report } from "../../judge/report.ts";
import type { ShippedChallenge } from "../../operations/organiser/authoring/create.ts";
import type { CodeLanguage, LoadedChallenge } from "../../operations/organiser/authoring/load.ts";
import type { Boards } from "../../operations/organiser/boards.ts";
import type { HeldSubmission } from "../../operations/organiser/drop.ts";
import type { Effect } from "../../operations/organiser/dry-run/effect.ts";
import type { RosterEntry } from "../../operations/organiser/golfers.ts";
import type { Overview } from "../../operations/organiser/overview.ts";
import type { LoadedSettings } from "../../operations/organiser/settings.ts";
import type { AdminSubmission, ListedSubmission } from "../../operations/organiser/submissions.ts";
import type { Verification } from "../../operations/verify.ts";
import type { Piece } from "../../text/visible.ts";

/** What only the running server knows. */
export interface ServerState {
  now: string;
  joinCode: string;
  problems: readonly string[];
  queue: {
    id: string;
    golfer: string;
    challenge: string;
    language: string;
    submitted: string;
    kind: "checks" | "submissions";
    state: string;
    /** Why it is held. */
    fault?: string;
  }[];
  workers: { name: string; slots?: number; busy?: number }[];
}

export interface PagePreview {
  /** Where the page will be, from the site's root. */
  path: string;
  html: string;
  /** A `data:` address for each picture, by its path. */
  pictures: Record<string, string>;
  problems: string[];
}

/** What each GET under /api/admin/ gives. */
export interface Replies {
  overview: Overview;
  server: ServerState;
  roster: RosterEntry[];
  submissions: AdminSubmission[];
  submission: AdminSubmission & { pieces: Piece[] };
  "submission-list": ListedSubmission[];
  offers: Offer[];
  boards: Boards;
  questions: Question[];
  audit: AuditEntry[];
  held: HeldSubmission & { pieces: Piece[] };
  settings: LoadedSettings;
  shipped: ShippedChallenge[];
  "code-languages": CodeLanguage[];
  challenge: LoadedChallenge;
  preview: PagePreview;
}

/** What each POST that changes no setting gives. */
export interface Answers {
  "dry-run": { effects: Effect[] };
  "run-again": Report;
  "spec-preview": { html: string };
  verify: Verification;
}
