// Which draft one tab's editor holds. No text is replaced without a kept copy. It uses nothing of the browser's.
import { type Draft, hasSource, isWork } from "./draft.ts";
import type { DraftPlace, DraftStore } from "./draft-store.ts";

/** What the server has of one golfer, for one challenge. */
export interface SentWork {
  /** Their shortest pass. */
  bestIn(language: string): Draft | undefined;
  has(draft: Draft, language: string): boolean;
}

export class DraftModel {
  draft: Draft;
  /** False if the latest change will not outlast the page. */
  isSaved = true;
  /** The stored draft as this tab last saw it. */
  private seen: Draft;

  constructor(
    private readonly store: DraftStore,
    public place: DraftPlace,
    private readonly sent: SentWork,
  ) {
    this.seen = store.read(place);
    this.draft = this.seen;
  }

  /** Newest first. */
  get kept(): Draft[] {
    return this.store.kept(this.place);
  }

  /** Where there is no draft, it shows the golfer's best. That is not stored until it is edited, since a better one may come. */
  open(language: string): void {
    this.place = { ...this.place, language };
    this.seen = this.store.read(this.place);
    this.draft = (!hasSource(this.seen) && this.sent.bestIn(language)) || this.seen;
  }

  /** The text comes along to a language that has no draft, and is that language's draft from then on. */
  pick(language: string): void {
    const left = this.draft;
    const givesWay = this.sent.bestIn(language) !== undefined && this.sent.has(left, this.place.language);
    this.open(language);
    if (!hasSource(left) || left.copyOf === "starter" || givesWay || hasSource(this.seen)) return;
    const { text, attachment, original, exact, copyOf } = left;
    this.replace({ ...this.seen, text, attachment, original, exact, copyOf });
  }

  /** A change that the golfer typed, which Undo can reverse. */
  edit(change: Partial<Draft>): void {
    this.save({ ...this.draft, ...change, copyOf: undefined }, []);
  }

  replace(draft: Draft, language = this.place.language): void {
    if (language !== this.place.language) this.open(language);
    this.save(draft, [this.draft]);
  }

  /** Goes back to the draft that a post was pasted into as text, once the post is to be read as one. */
  undoPaste(before: Draft): void {
    this.save(before, []);
    if (isWork(before)) this.discard(before);
  }

  /** Puts a kept copy in the editor, and keeps what was there. */
  restore(kept: Draft): void {
    this.replace(kept);
    this.discard(kept);
  }

  discard(kept: Draft): void {
    this.store.discard(this.place, kept);
  }

  /** Takes up what another tab has written. */
  catchUp(): void {
    const stored = this.store.read(this.place);
    if (!this.isSeen(stored)) [this.seen, this.draft] = [stored, stored];
  }

  private isSeen(stored: Draft): boolean {
    return JSON.stringify(stored) === JSON.stringify(this.seen);
  }

  private save(draft: Draft, replaced: Draft[]): void {
    const { store, place } = this;
    const stored = store.read(place);
    // Another tab may have written a draft, whose event has not come yet.
    this.isSaved = store.write(place, draft, this.isSeen(stored) ? replaced : [...replaced, stored]);
    this.seen = store.read(place);
    this.draft = this.seen;
  }
}
