// The reference can be wrong, and an input can be unfair. These are the signs of that, which only the organiser can weigh.

import type { Case } from "../../challenge/cases.ts";
import { shownInput } from "../../challenge/cases.ts";
import type { Challenge } from "../../challenge/challenge.ts";
import { agrees } from "../../challenge/compare.ts";
import { answerText } from "../../model/image/pixels.ts";
import { plural } from "../../text/phrases.ts";
import { golferKey } from "../golfer.ts";
import type { Breakage } from "../submissions/assess-further.ts";
import type { FurtherVerdict } from "../submissions/keep.ts";
import type { Offer } from "./offers.ts";

/** What came of running a challenge's ranked entries on one input. */
export interface InputResult {
  /** How many entries were run. */
  ran: number;
  broken: (Breakage & FurtherVerdict & { golfer: string })[];
}

export type Doubt = Required<Pick<Offer, "doubt" | "detail">> & Pick<Offer, "answers">;

const MAX_ANSWER = 20_000;

const brief = (value: unknown) => answerText(value, 200);

/** Most of the entries, from two golfers or more, give one answer, and it is not the reference's. */
export function doubtOfReference(
  { compare, io }: Challenge,
  item: Case,
  { ran, broken }: InputResult,
): Doubt | undefined {
  for (const { answer } of broken) {
    if (answer === undefined) continue;
    const alike = broken.filter(
      (other) => other.answer !== undefined && agrees(answer, other.answer, compare, io),
    );
    if (2 * alike.length <= ran || new Set(alike.map(({ golfer }) => golferKey(golfer))).size < 2) continue;
    const other =
      item.expected === undefined ? "the checker refuses it" : `the reference gives ${brief(item.expected)}`;
    const detail = `On ${brief(shownInput(item))}, ${alike.length} of ${ran} entries give ${brief(answer)}, but ${other}.`;
    const whole = (value: unknown) => answerText(value, MAX_ANSWER);
    const reference = item.expected === undefined ? undefined : whole(item.expected);
    return { doubt: "reference", detail, answers: { reference, entries: whole(answer) } };
  }
  return undefined;
}

/** One such entry is enough, or a golfer could get a huge input through by also breaking an entry of their own. */
function doubtOfSize({ broken }: InputResult): Doubt | undefined {
  const count = broken.filter(({ isByLimit }) => isByLimit).length;
  const detail = `It takes ${plural(count, "entry", "entries")} over a limit or out of stack, so it may be too large.`;
  return count > 0 ? { doubt: "limits", detail, answers: undefined } : undefined;
}

/** Approving an input says that it is fair. It says that the reference is right only once that has been doubted. */
export function doubtOfOffer(
  challenge: Challenge,
  item: Case,
  result: InputResult,
  offer: Offer,
): Doubt | undefined {
  if (offer.isApproved && offer.doubt === "reference") return undefined;
  return doubtOfReference(challenge, item, result) ?? (offer.isApproved ? undefined : doubtOfSize(result));
}
