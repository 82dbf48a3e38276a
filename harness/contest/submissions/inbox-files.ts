import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { writeJson } from "../../files/atomic.ts";
import { entriesOf } from "../../files/read.ts";
import type { Transaction } from "../../files/transaction.ts";
import type { Place } from "./record.ts";
import type { Relocation } from "./relocate.ts";

/** Where a server keeps the submissions that have no verdict yet, one JSON file each. */
export const INBOX_FOLDER = ".golf/inbox";

/** Where it keeps its latest replies, in a folder for each golfer. */
export const REPLIES_FOLDER = ".golf/replies";

const ticketParts = v.looseObject({
  id: v.string(),
  golfer: v.string(),
  received: v.string(),
  isLate: v.optional(v.boolean()),
  order: v.looseObject({ challenge: v.string(), language: v.string() }),
});

export interface Waiting extends Place {
  id: string;
  language: string;
  submitted: string;
  isLate: boolean;
}

/** A file that cannot be read is the server's to report. */
function* ticketsIn(root: string) {
  for (const { name } of entriesOf(join(root, INBOX_FOLDER))) {
    const file = `${INBOX_FOLDER}/${name}`;
    let ticket: v.InferOutput<typeof ticketParts>;
    try {
      ticket = v.parse(ticketParts, JSON.parse(readFileSync(join(root, file), "utf8")));
    } catch {
      continue;
    }
    if (name.endsWith(".json")) yield { file, ticket };
  }
}

/** Oldest first. */
export function readWaiting(root: string): Waiting[] {
  return Array.from(ticketsIn(root), ({ ticket: { id, golfer, received, isLate = false, order } }) => {
    const { challenge, language } = order;
    return { id, golfer, challenge, language, submitted: received, isLate };
  }).sort((a, b) => Date.parse(a.submitted) - Date.parse(b.submitted));
}

/** Gives each waiting submission its place after a rename. */
export function readdressInbox({ root, drafts, fleeting }: Transaction, placeOf: Relocation): void {
  for (const { file, ticket } of ticketsIn(root)) {
    const { challenge, golfer } = placeOf({ challenge: ticket.order.challenge, golfer: ticket.golfer });
    if (challenge === ticket.order.challenge && golfer === ticket.golfer) continue;
    writeJson(
      join(drafts, file),
      { ...ticket, golfer, order: { ...ticket.order, challenge } },
      { mode: 0o600 },
    );
    fleeting.add(file);
  }
}
