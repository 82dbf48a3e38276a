import * as v from "valibot";
import { SolutionError } from "../../errors.ts";
import { instant } from "../../files/instant.ts";
import { JsonStore } from "../../files/json-store.ts";
import { closedObject } from "../../files/schema.ts";
import { golferKey, golferNameSchema } from "../golfer.ts";
import { tellGolfer } from "../messages/changes.ts";
import { nextId } from "../messages/text.ts";
import { withPeopleLock } from "../people/lock.ts";
import { Tokens } from "../people/tokens.ts";
import type { Place } from "../submissions/record.ts";
import { briefInput, brokenSchema, readRefutations } from "./refutations.ts";

export const OFFER_LIMITS = { openPerGolfer: 5, open: 200, finished: 500, refutationsPerChallenge: 20 };

const schema = closedObject({
  id: v.number(),
  at: instant,
  challenge: v.string(),
  /** Missing for a final case, and where the organiser gave no name. */
  golfer: v.optional(golferNameSchema),
  /** As it was typed. Only its start is kept once the offer is finished. */
  input: v.string(),
  /** `waiting` is for the organiser's approval. The last three are ends. */
  state: v.picklist(["waiting", "running", "refuted", "harmless", "declined"]),
  /** The organiser let it run, and the golfer may have left by its end. */
  isApproved: v.optional(v.boolean()),
  /** Why it waits although it broke entries, and the same in words for the organiser alone. */
  doubt: v.optional(v.picklist(["reference", "limits"])),
  detail: v.optional(v.string()),
  /** Where the reference is in doubt: its answer and the entries', as JSON. A checker may stand in for the reference. */
  answers: v.optional(closedObject({ reference: v.optional(v.string()), entries: v.string() })),
  /** For a final case that the entries dispute: the challenge's fingerprint then, and its `caseKey`. */
  finalCase: v.optional(closedObject({ files: v.string(), key: v.string() })),
  broken: v.optional(v.array(brokenSchema)),
  /** Why it was declined. */
  reason: v.optional(v.string()),
});

/** An input that may become a case: a golfer or the organiser offered it, or final judging drew it. */
export type Offer = v.InferOutput<typeof schema>;

export type OfferEnd = Pick<Offer, "broken" | "reason"> & { state: "refuted" | "harmless" | "declined" };

/** Oldest first. It changes under the people's lock. */
export const OFFERS = new JsonStore(
  ".golf/offers.json",
  // Version 1 only lacks doubts and final cases.
  closedObject({ version: v.optional(v.picklist([1, 2])), offers: v.array(schema) }),
  () => ({ offers: [] }),
  2,
);

export const isUnfinished = ({ state }: Offer) => state === "waiting" || state === "running";

export function requireRoom(root: string, { challenge, golfer }: Place): void {
  const open = OFFERS.read(root).offers.filter(isUnfinished);
  const isOwn = (each: { golfer?: string }) => golferKey(each.golfer ?? "") === golferKey(golfer);
  const { openPerGolfer, refutationsPerChallenge } = OFFER_LIMITS;
  if (open.filter(isOwn).length >= openPerGolfer)
    throw new SolutionError(`You have ${openPerGolfer} inputs waiting. Offer this one when one is decided.`);
  if (open.length >= OFFER_LIMITS.open)
    throw new SolutionError("Too many inputs are waiting. Try again later.");
  // Each one has every submission judged again, and a golfer could break their own entries without end.
  const won = readRefutations(root).all.filter((each) => each.challenge === challenge && isOwn(each));
  if (won.length >= refutationsPerChallenge)
    throw new SolutionError(
      `You have added ${won.length} cases to this challenge, which is the limit. Ask the organiser to add this one.`,
    );
}

export type Offered = Pick<Offer, "challenge" | "golfer" | "input">;

export const isSameOffered = (a: Offered, b: Offered) =>
  a.challenge === b.challenge &&
  a.input === b.input &&
  golferKey(a.golfer ?? "") === golferKey(b.golfer ?? "");

/** Offering the same again, as after a lost reply, adds nothing. `admit` may refuse a new one. */
export function addOffer(root: string, given: Omit<Offer, "id">, admit?: () => void): Promise<Offer> {
  return withPeopleLock(root, () =>
    OFFERS.update(root, ({ offers }) => {
      // The golfer may have been renamed while the input was checked.
      const offered = { ...given, golfer: given.golfer && new Tokens(root).presentName(given.golfer) };
      const same = offers.find(
        (each) =>
          isUnfinished(each) &&
          isSameOffered(each, offered) &&
          each.finalCase?.files === offered.finalCase?.files,
      );
      if (same) return same;
      admit?.();
      const offer = { id: nextId(offers), ...offered };
      offers.push(offer);
      return offer;
    }),
  );
}

/** Nothing if it has ended. */
export function changeOffer(root: string, id: number, change: Partial<Offer>): Promise<Offer | undefined> {
  return withPeopleLock(root, () =>
    OFFERS.update(root, (content) => {
      const offer = content.offers.find((each) => each.id === id && isUnfinished(each));
      const dropped = content.offers.filter((each) => !isUnfinished(each)).slice(0, -OFFER_LIMITS.finished);
      content.offers = content.offers.filter((each) => !dropped.includes(each));
      return offer && Object.assign(offer, change);
    }),
  );
}

function endInWords({ state, reason, input }: Offer): string {
  const subject = `Your input ${input}`;
  if (state === "declined") return `${subject} was declined${reason ? `: ${reason}` : "."}`;
  return `${subject} was approved, and ${state === "refuted" ? "broke an entry. It is now a case" : "broke no entry"}.`;
}

/** Ends an offer, and tells a golfer who may no longer be waiting for it. The caller holds the board's lock. */
export async function endOffer(
  root: string,
  { id, input }: Offer,
  end: OfferEnd,
): Promise<Offer | undefined> {
  const offer = await changeOffer(root, id, {
    ...end,
    input: briefInput(input),
    doubt: undefined,
    detail: undefined,
    answers: undefined,
  });
  if (offer?.golfer && (offer.isApproved || offer.state === "declined"))
    tellGolfer(root, { ...offer, golfer: offer.golfer }, "offer", endInWords(offer));
  return offer;
}
