// What an action would do is found by doing it, on a copy of the contest. So no action needs a forecast of its own.

import { type Contest, openContest } from "../../../contest/contest.ts";
import { OFFERS } from "../../../contest/refutations/offers.ts";
import { markServed } from "../../../contest/served.ts";
import { type ContestState, readContestState } from "../../../contest/state.ts";
import { ChallengeError, InputError } from "../../../errors.ts";
import { runOffered } from "../../refute.ts";
import { withScratchCopy } from "../scratch-copy.ts";
import type { Effect } from "./effect.ts";
import { entryEffects } from "./entries.ts";
import { secrecyEffects } from "./secrecy.ts";

/** All that decides a rank or a secret, and all that the organiser's actions read. */
const COPIED = [
  "contest.json",
  "golfers.json",
  "announcements.json",
  "refutations.json",
  "scoreboard.json",
  "seed-secret.txt",
  "challenges",
  "reference",
  "solutions",
  ".golf/cache",
  ".golf/offers.json",
  ".golf/questions.json",
  ".golf/seed-secret",
  ".golf/served-contest.json",
  ".golf/tokens",
];

/** As a server would, next. */
async function runApprovedOffers(before: ContestState, copy: Contest): Promise<void> {
  const waiting = before.offers().all.filter(({ state }) => state === "waiting");
  if (waiting.length === 0) return;
  for (const offer of OFFERS.read(copy.root).offers)
    if (offer.state === "running" && waiting.some(({ id }) => id === offer.id))
      await runOffered(copy, offer, { sandbox: copy.sandbox });
}

/** Says what `act` would do, and changes nothing. It throws what `act` would throw. */
export async function dryRun(contest: Contest, act: (copy: Contest) => unknown): Promise<Effect[]> {
  const before = await readContestState(contest);
  return withScratchCopy(contest.root, [...COPIED, ...contest.languageFiles], async (root) => {
    const open = () => openContest(root, { live: contest.isLive, sandbox: contest.sandbox });
    // Otherwise an action would go on to score the whole copy.
    const unmark = markServed(root);
    try {
      const { notices = [] } = (await act(open())) as { notices?: string[] };
      await runApprovedOffers(before, open());
      const after = await readContestState(open());
      // A close takes hold a moment after its time.
      const now = Date.now() + 1;
      return [
        ...secrecyEffects(before, after, now),
        ...(await entryEffects(before, after, now)),
        ...notices.map((text): Effect => ({ kind: "note", text })),
      ];
    } catch (error) {
      // The action would be refused, which is not the same as a dry run that could not be made.
      throw error instanceof ChallengeError ? new InputError(error.message) : error;
    } finally {
      unmark();
    }
  });
}
