// How drafts lie in storage. It uses nothing of the browser's.
import { type Draft, EMPTY_DRAFT, isSameCode, isWork } from "./draft.ts";

/** The part of storage.ts that drafts need. */
export interface Shelf {
  recall<Value>(key: string): Value | undefined;
  remember(key: string, value: unknown): boolean;
  keysUnder(start: string): string[];
}

/** Each has one draft, and a kept copy of every draft that was replaced there. */
export interface DraftPlace {
  challenge: string;
  language: string;
}

export type PlacedDraft = DraftPlace & { draft: Draft };

type Written = Partial<Omit<Draft, "copyOf">> & { copyOf?: Draft["copyOf"] | "other-language" };

/** Earlier releases stored fewer keys, and took text that was carried from another language for a mere copy. */
const migrate = ({ copyOf, ...rest }: Written = {}): Draft => ({
  ...EMPTY_DRAFT,
  ...rest,
  copyOf: copyOf === "other-language" ? undefined : copyOf,
});

/** One owner's drafts. */
export class DraftStore {
  private readonly prefix: string;

  constructor(
    private readonly shelf: Shelf,
    ownPrefix: string,
  ) {
    this.prefix = `${ownPrefix}draft:`;
  }

  read(place: DraftPlace): Draft {
    return migrate(this.shelf.recall(this.keyOf(place)));
  }

  /** Newest first. */
  kept(place: DraftPlace): Draft[] {
    return (this.shelf.recall<Written[]>(`${this.keyOf(place)}:aside`) ?? []).map(migrate);
  }

  /**
   * Stores a draft, after a copy of each of `replaced` that is the golfer's work.
   * It gives whether all of that will outlast the page.
   */
  write(place: DraftPlace, draft: Draft, replaced: Draft[]): boolean {
    const work = replaced.filter(isWork);
    const copies = work.filter((each) => !isSameCode(each, draft));
    const areKept = copies.map((each) => this.keep(place, each)).every(Boolean);
    // The golfer's own code stays theirs, even if a starter or a submission has the same.
    const copyOf = copies.length < work.length ? undefined : draft.copyOf;
    return this.shelf.remember(this.keyOf(place), { ...draft, copyOf }) && areKept;
  }

  keep(place: DraftPlace, draft: Draft): boolean {
    return this.setKept(place, [draft, ...this.keptBesides(place, draft)]);
  }

  discard(place: DraftPlace, draft: Draft): void {
    this.setKept(place, this.keptBesides(place, draft));
  }

  /** All that the golfer wrote, kept copies too. */
  work(): PlacedDraft[] {
    return this.places().flatMap((place) => this.workIn(place).map((draft) => ({ ...place, draft })));
  }

  languagesWithWork(challenge: string): string[] {
    return this.places().flatMap((place) =>
      place.challenge === challenge && this.workIn(place).length > 0 ? place.language : [],
    );
  }

  /** The other owner's drafts become kept copies, where both have one. */
  moveTo(other: DraftStore): void {
    if (other.prefix === this.prefix) return;
    for (const place of this.places()) {
      const [given, kept, held] = [this.read(place), this.kept(place), other.read(place)];
      // Removed first, so that a full storage has room for the move.
      this.remove(place);
      for (const draft of kept.reverse()) other.keep(place, draft);
      if (isWork(given) || !isWork(held)) other.write(place, given, [held]);
    }
  }

  clear(): void {
    for (const place of this.places()) this.remove(place);
  }

  private keyOf({ challenge, language }: DraftPlace): string {
    return `${this.prefix}${challenge}:${language}`;
  }

  private places(): DraftPlace[] {
    const names = this.shelf.keysUnder(this.prefix).map((key) => key.slice(this.prefix.length).split(":", 2));
    const places = names.map(([challenge = "", language = ""]) => ({ challenge, language }));
    return [...new Map(places.map((place) => [this.keyOf(place), place])).values()];
  }

  private workIn(place: DraftPlace): Draft[] {
    return [this.read(place), ...this.kept(place)].filter(isWork);
  }

  private keptBesides(place: DraftPlace, draft: Draft): Draft[] {
    return this.kept(place).filter((each) => !isSameCode(each, draft));
  }

  private setKept(place: DraftPlace, drafts: Draft[]): boolean {
    return this.shelf.remember(`${this.keyOf(place)}:aside`, drafts.length > 0 ? drafts : undefined);
  }

  private remove(place: DraftPlace): void {
    this.shelf.remember(this.keyOf(place), undefined);
    this.setKept(place, []);
  }
}
