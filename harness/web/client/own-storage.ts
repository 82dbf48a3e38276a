// All that this browser holds of one golfer's work: their drafts, and their outbox.
import type { Identity } from "../../present/api-client.ts";
import { DraftStore } from "./draft-store.ts";
import { ownPrefix } from "./session.ts";
import { keysUnder, recall, remember } from "./storage.ts";

/** A visitor who has not joined has drafts too. */
export const draftsOf = (owner: Identity | undefined) =>
  new DraftStore({ keysUnder, recall, remember }, ownPrefix(owner));

export const outboxPrefix = (owner: Identity | undefined) => `${ownPrefix(owner)}sending:`;

/** Gives a golfer what was written before they joined, or under the id that they had before a rename. */
export function handOver(from: Identity | undefined, to: Identity): void {
  draftsOf(from).moveTo(draftsOf(to));
  for (const key of keysUnder(outboxPrefix(from))) {
    const outgoing = recall(key);
    remember(key, undefined);
    remember(outboxPrefix(to) + key.slice(outboxPrefix(from).length), outgoing);
  }
}

export function removeWorkOf(owner: Identity): void {
  draftsOf(owner).clear();
  for (const key of keysUnder(outboxPrefix(owner))) remember(key, undefined);
}
