import { publishState } from "../../contest/publish.ts";
import type { ContestState } from "../../contest/state.ts";
import { soundChallenge } from "../../contest/state.ts";
import type { Kept } from "../../contest/submissions/keep.ts";
import { keepSent } from "../../contest/submissions/keep.ts";
import { unpack } from "../../contest/submissions/packed.ts";
import type { Placing } from "../../contest/submissions/placing.ts";
import { placingOf } from "../../contest/submissions/placing.ts";
import { makeWrites } from "../../contest/submissions/writes.ts";
import { accessOf } from "../../contest/visibility/access.ts";
import { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import { messageOf } from "../../errors.ts";
import { Inbox } from "../intake/inbox.ts";
import type { Ticket } from "../intake/ticket.ts";
import { arrivalOf } from "../intake/ticket.ts";
import type { PackedResult } from "../judging/job.ts";

export interface AssessedTicket {
  ticket: Ticket;
  assessed: PackedResult;
}

export type StoreOutcome =
  | { kind: "placed"; placing: Placing }
  | Exclude<Kept, { kind: "stored" }>
  | { kind: "dropped" }
  | { kind: "fault"; message: string };

type Result = Kept | Exclude<StoreOutcome, { kind: "placed" }>;

async function keepOne(state: ContestState, { ticket: taken, assessed }: AssessedTicket): Promise<Result> {
  const inbox = new Inbox(state.contest.root);
  if (!inbox.has(taken)) return { kind: "dropped" };
  // golf rename may have changed the names in it, under the lock that is held now.
  const ticket = inbox.latest(taken);
  const prepared = unpack(assessed.solution, state.contest.languages);
  const challenge = soundChallenge(state, ticket.order.challenge);
  const { kept, writes } = await keepSent(
    challenge,
    { ...assessed, prepared },
    ticket.golfer,
    arrivalOf(ticket),
  );
  makeWrites(challenge, writes);
  return kept;
}

/** Stores a batch and rebuilds the scoreboard once. The caller holds the lock. */
export async function keepBatch(state: ContestState, batch: AssessedTicket[]): Promise<StoreOutcome[]> {
  const results: Result[] = [];
  for (const item of batch)
    results.push(
      await keepOne(state, item).catch((error) => ({ kind: "fault" as const, message: messageOf(error) })),
    );
  publishState(state);
  const now = Date.now();
  return results.map((kept) => {
    if (kept.kind !== "stored") return kept;
    const { challenge, golfer } = kept.submission;
    const view = new ChallengeView(
      soundChallenge(state, challenge),
      accessOf({ role: "golfer", golfer }, now, state.contest),
      now,
    );
    return { kind: "placed", placing: placingOf(view, kept) };
  });
}
