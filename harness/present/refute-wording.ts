// The browser's scripts use this file too, so it uses nothing of Node's.

import type { Offer } from "../contest/refutations/offers.ts";
import type { RefuteReport, ShownRefutation } from "../contest/visibility/refutation-view.ts";
import { chosenName, fullName, type Names } from "../text/names.ts";
import { plural } from "../text/phrases.ts";

export const brokenEntryText = ({ golfer, displayName, language, bytes }: RefuteReport["entries"][number]) =>
  `${displayName ?? golfer} (${plural(bytes, "byte")} of ${language})`;

export const brokenEntriesText = (broken: ShownRefutation["broken"], names: Names) =>
  broken
    .map((entry) => brokenEntryText({ ...entry, displayName: chosenName(names, entry.golfer) }))
    .join(", ");

export const offerer = ({ golfer, finalCase }: Offer, names: Names = {}) =>
  golfer ? fullName(names, golfer) : finalCase ? "final judging" : "the organiser";

const DOUBTS: Record<NonNullable<Offer["doubt"]>, string> = {
  reference: "Most entries agree on an answer that is not the reference's",
  limits: "An entry breaks only a limit, or runs out of stack",
};

/** What the organiser's two choices mean for an input that waits. */
export function choicesFor({ doubt, finalCase }: Offer): string {
  if (!doubt)
    return "The reference answers it, and every ranked entry runs on it. If one breaks, it becomes a case for everyone.";
  if (doubt === "limits")
    return "Approve it if it is a fair size: it becomes a case, and those entries fall.";
  const ifWrong = finalCase
    ? "mend it, and final judging starts again. Declining leaves this one input out"
    : "mend it first, or decline the input";
  return `Approve it if the reference is right: it becomes a case, and those entries fall. If the reference is wrong, ${ifWrong}.`;
}

export function refuteSentence({ state, entries, reason, doubt }: RefuteReport): string {
  switch (state) {
    case "waiting":
      return doubt
        ? `${DOUBTS[doubt]}, so nobody falls yet. The input waits for the organiser's approval.`
        : "This challenge has no validator, so the input waits for the organiser's approval. The site's messages will say what became of it.";
    case "running":
      return "The server is running the entries on it.";
    case "harmless":
      return "No entry breaks on this input, so it was not added.";
    case "declined":
      return `The input was declined${reason ? `: ${reason}` : "."}`;
    case "refuted":
      // While the board is frozen, later entries are not named.
      return `Refuted: ${entries.map(brokenEntryText).join(", ") || "an entry from after the freeze"}. The input is now a case for everyone.`;
  }
}

export const OFFER_STATES: Record<RefuteReport["state"], string> = {
  waiting: "waits for approval",
  running: "running",
  refuted: "became a case",
  harmless: "broke nothing",
  declined: "declined",
};
