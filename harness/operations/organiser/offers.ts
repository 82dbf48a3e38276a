// The inputs that golfers offer to a server, from their arrival to their end.

import { Task } from "../../challenge/task.ts";
import { audit } from "../../contest/audit.ts";
import { loadChallenge } from "../../contest/challenges.ts";
import type { Contest } from "../../contest/contest.ts";
import { messageText } from "../../contest/messages/text.ts";
import { withBoardLock } from "../../contest/publish.ts";
import { offeredCase, readOfferedInput } from "../../contest/refutations/offered-case.ts";
import type { Offer } from "../../contest/refutations/offers.ts";
import {
  addOffer,
  changeOffer,
  endOffer,
  isUnfinished,
  OFFERS,
  requireRoom,
} from "../../contest/refutations/offers.ts";
import { briefInput, REFUTATIONS } from "../../contest/refutations/refutations.ts";
import { needsApproval, whyNotRefutable } from "../../contest/refutations/rules.ts";
import { isServed } from "../../contest/served.ts";
import { accessOf, ORGANISER } from "../../contest/visibility/access.ts";
import type { RefuteReport } from "../../contest/visibility/refutation-view.ts";
import { refuteReport } from "../../contest/visibility/refutation-view.ts";
import { InputError, SolutionError } from "../../errors.ts";
import type { RefuteOptions } from "../refute.ts";
import { checkedValue } from "./checked.ts";

/** Checks an input, and stores it: to be run if there is a validator, and otherwise to be approved. */
export async function takeOffer(
  contest: Contest,
  offered: Required<Pick<Offer, "at" | "challenge" | "golfer" | "input">>,
): Promise<Offer> {
  const challenge = loadChallenge(contest, offered.challenge);
  const refusal = whyNotRefutable(challenge, Date.parse(offered.at));
  if (refusal) throw new SolutionError(refusal);
  const task = await Task.load(challenge);
  const state = needsApproval(challenge) ? "waiting" : "running";
  // The reference is not run on an input that nobody has allowed.
  await (state === "waiting" ? readOfferedInput : offeredCase)(task, offered.input).finally(() =>
    task.rest(),
  );
  return addOffer(contest.root, { ...offered, state }, () => requireRoom(contest.root, offered));
}

/** Oldest first. */
export const offers = ({ root }: Contest): Offer[] => OFFERS.read(root).offers;

function unfinishedAmong(all: Offer[], id: number): Offer {
  const offer = all.find((each) => each.id === id);
  if (!offer) throw new InputError(`There is no offer ${id}. See golf offers.`);
  if (!isUnfinished(offer)) throw new InputError(`Offer ${id} has been decided already: ${offer.state}.`);
  return offer;
}

/** Lets an offer run. A server that is running does that by itself; otherwise it is done here. */
export async function approveOffer(
  contest: Contest,
  id: number,
  options: Omit<RefuteOptions, "golfer"> = {},
): Promise<RefuteReport> {
  const { root } = contest;
  const waiting = unfinishedAmong(offers(contest), id);
  const offer = (await changeOffer(root, id, { state: "running", isApproved: true })) ?? waiting;
  const { challenge, golfer, input } = offer;
  audit(contest, "approve", { id, challenge, golfer, input: briefInput(input) });
  if (isServed(root)) return refuteReport(root, accessOf(ORGANISER, Date.now(), contest), offer);
  const { runOffered } = await import("../refute.ts");
  return runOffered(contest, offer, options).catch(async (error) => {
    // Nothing is running it now.
    await changeOffer(root, id, { state: "waiting", isApproved: undefined });
    throw error;
  });
}

/** The golfer is told, with the reason if there is one. A final case is left out of final judging. */
export async function declineOffer(contest: Contest, id: number, why?: string): Promise<RefuteReport> {
  const { root } = contest;
  const reason = why?.trim() ? checkedValue("The reason", messageText, why) : undefined;
  return withBoardLock(contest, async () => {
    const offer = unfinishedAmong(offers(contest), id);
    const { challenge, golfer, finalCase } = offer;
    if (finalCase)
      REFUTATIONS.update(root, (content) => {
        content.leftOut = [...(content.leftOut ?? []), finalCase.key];
      });
    const ended = await endOffer(root, offer, { state: "declined", reason });
    audit(contest, "decline", { id, challenge, golfer, reason });
    return refuteReport(root, accessOf(ORGANISER, Date.now(), contest), ended ?? offer);
  });
}
