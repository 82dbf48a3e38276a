import { isDeepStrictEqual } from "node:util";
import type { Case } from "../../challenge/cases.ts";
import type { ContestChallenge } from "../challenges.ts";
import { tellGolfer } from "../messages/changes.ts";
import { withPeopleLock } from "../people/lock.ts";
import { OFFERS } from "./offers.ts";
import { isMadeBy, REFUTATIONS } from "./refutations.ts";

/** Removes the refutations that a case made, and gives their number. The caller holds the board's lock. */
export async function takeBackRefutations(
  { id, contest: { root } }: ContestChallenge,
  item: Case,
): Promise<number> {
  const made = REFUTATIONS.read(root).refutations.filter((each) => isMadeBy(each, id, item));
  if (made.length === 0) return 0;
  REFUTATIONS.update(root, (content) => {
    content.refutations = content.refutations.filter((each) => !isMadeBy(each, id, item));
  });
  const reason = "The organiser has removed the case.";
  await withPeopleLock(root, () =>
    OFFERS.update(root, ({ offers }) => {
      // An offer has the input as it was typed, so it is known by the entries that it broke.
      for (const offer of offers)
        if (offer.challenge === id && made.some(({ broken }) => isDeepStrictEqual(broken, offer.broken)))
          Object.assign(offer, { state: "declined", broken: undefined, reason });
    }),
  );
  for (const { golfer, input } of made)
    if (golfer)
      tellGolfer(root, { challenge: id, golfer }, "offer", `Your input ${input} no longer counts. ${reason}`);
  return made.length;
}
