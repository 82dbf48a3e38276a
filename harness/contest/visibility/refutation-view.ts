import { byCodePoint } from "../../text/phrases.ts";
import { profileOf } from "../people/roster.ts";
import type { Offer } from "../refutations/offers.ts";
import type { BrokenEntry, Refutation } from "../refutations/refutations.ts";
import type { Access } from "./access.ts";

export interface ShownRefutation extends Omit<Refutation, "challenge" | "broken"> {
  broken: Omit<BrokenEntry, "submitted">[];
}

/** What became of an input. It has nothing that any solution wrote, and no answer. */
export interface RefuteReport {
  /** Of the offer, on a server. */
  id?: number;
  challenge: string;
  state: Offer["state"];
  /** The golfers whose entries it broke. */
  broken: string[];
  entries: (ShownRefutation["broken"][number] & { displayName?: string })[];
  reason?: string;
  /** Why it waits although it broke entries. */
  doubt?: Offer["doubt"];
  notices?: string[];
}

/** A freeze hides that a later entry was made, and so that it was broken. */
function visibleEntries(access: Access, broken: readonly BrokenEntry[]): ShownRefutation["broken"] {
  return broken
    .filter(({ golfer, submitted }) => access.submission(golfer, submitted))
    .map(({ golfer, language, bytes }) => ({ golfer, language, bytes }));
}

export function visibleRefutations(access: Access, all: readonly Refutation[]): ShownRefutation[] {
  return all
    .map(({ at, golfer, input, broken }) => ({ at, golfer, input, broken: visibleEntries(access, broken) }))
    .filter(({ broken }) => broken.length > 0);
}

export function refuteReport(
  root: string,
  access: Access,
  { id, challenge, state, broken = [], reason, doubt }: Partial<Offer> & Pick<Offer, "challenge" | "state">,
): RefuteReport {
  const entries = visibleEntries(access, broken).map((entry) => ({
    ...entry,
    displayName: profileOf(root, entry.golfer).displayName,
  }));
  const golfers = [...new Set(entries.map(({ golfer }) => golfer))].sort(byCodePoint);
  return { id, challenge, state, broken: golfers, entries, reason, doubt };
}
