// The signed-in golfer's submissions, from the press of Submit until the golfer has seen what became of them.
// They lie in storage, so every page and tab has the same. The editor posts them, and courier.ts delivers them.
import type { SubmitReport } from "../../contest/submissions/placing.ts";
import type { SolutionBody } from "../../present/api-client.ts";
import { draftOfRequest, isSameCode } from "./draft.ts";
import type { PlacedDraft } from "./draft-store.ts";
import { draftsOf, outboxPrefix } from "./own-storage.ts";
import { currentSession, followSession } from "./session.ts";
import { onSignal, signal } from "./signals.ts";
import { keysUnder, onOutsideChange, randomKey, recall, remember } from "./storage.ts";

/** How far a submission has got. */
export interface Progress {
  /** Set once the server has said that it has it. */
  id?: string;
  /** Which input it is spending long on. */
  running?: string;
  /** Why the latest try failed. There will be another. */
  obstacle?: string;
  /** Why the server will not take it. */
  refusal?: string;
  judged?: { report: SubmitReport; at: number };
}

export interface Outgoing extends Progress {
  /** Its key in storage. */
  key: string;
  body: SolutionBody;
  /** The id, where the body may have an extension. */
  language: string;
  /** The challenge's. */
  title: string;
  postedAt: number;
}

type Written = Partial<Outgoing> & Pick<Outgoing, "body">;

/** Oldest first. An earlier release stored only the body and the progress. */
export function outbox(): Outgoing[] {
  return keysUnder(outboxPrefix(currentSession()))
    .map((key) => {
      const written = recall(key) as Written;
      return { language: written.body.language, title: written.body.challenge, postedAt: 0, ...written, key };
    })
    .sort((a, b) => a.postedAt - b.postedAt);
}

export const isSettled = ({ refusal, judged }: Progress) => refusal !== undefined || judged !== undefined;

export const draftIn = ({ body, language }: Outgoing): PlacedDraft => ({
  challenge: body.challenge,
  language,
  draft: draftOfRequest(body, language),
});

function store(key: string, written: Written | undefined): void {
  if (JSON.stringify(written) === JSON.stringify(recall(key))) return;
  remember(key, written);
  signal("outbox-changed", null);
}

/** What is on its way already is not posted twice. */
export function post(submission: Pick<Outgoing, "body" | "language" | "title">): void {
  const { body } = submission;
  if (outbox().some((each) => !isSettled(each) && JSON.stringify(each.body) === JSON.stringify(body))) return;
  store(`${outboxPrefix(currentSession())}${body.challenge}:${randomKey()}`, {
    ...submission,
    postedAt: Date.now(),
  });
}

/** Meanwhile another tab may have settled it or taken it out, and that stands. */
export function noteProgress(key: string, progress: Progress): void {
  const written = recall<Written>(key);
  if (written && !isSettled(written)) store(key, { ...written, ...progress });
}

/** One that has no verdict may never get one, so it is kept among the drafts. */
export function takeOut(outgoing: Outgoing): void {
  if (!outgoing.judged) {
    const [drafts, { draft, ...place }] = [draftsOf(currentSession()), draftIn(outgoing)];
    if (!isSameCode(drafts.read(place), draft)) drafts.keep(place, draft);
  }
  store(outgoing.key, undefined);
}

/** Calls `listener` now, and whenever this tab or another may have changed the outbox. */
export function followOutbox(listener: () => void): void {
  onSignal("outbox-changed", listener);
  onOutsideChange(listener);
  followSession(listener);
}

/** For one that is not settled. */
export function progressText({ id, obstacle, running = "Still judging…" }: Progress): string {
  if (id !== undefined) return `Received, and its time is fixed. ${obstacle ?? running}`;
  if (obstacle === undefined) return "Sending…";
  return `Sending… ${obstacle} It is sent again while any page of this contest is open. If it did arrive, it keeps its first time.`;
}
