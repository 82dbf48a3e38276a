import * as v from "valibot";
import { golferKey, golferNameSchema } from "../../contest/golfer.ts";
import type { Arrival } from "../../contest/submissions/record.ts";
import { hashOf } from "../../files/hash.ts";
import { instant } from "../../files/instant.ts";
import { type Order, orderSchema } from "./order.ts";

export const TICKET_KINDS = ["checks", "submissions"] as const;
export const TICKET_ID = /^[0-9a-f]{16}$/;

const VERSION = 2;

export const ticketSchema = v.object({
  /** Version 1 only lacks `isLate`, so it needs no migration. */
  version: v.picklist([1, VERSION]),
  id: v.pipe(v.string(), v.regex(TICKET_ID)),
  kind: v.picklist(TICKET_KINDS),
  golfer: golferNameSchema,
  received: instant,
  /** It came after the close as that stood then. */
  isLate: v.optional(v.boolean()),
  order: orderSchema,
});

/** An order that the server has taken. */
export type Ticket = v.InferOutput<typeof ticketSchema>;
export type TicketKey = Pick<Ticket, "id" | "kind" | "golfer">;

/** The same order from the same golfer has the same id. */
export function newTicket(
  kind: Ticket["kind"],
  golfer: string,
  order: Order,
  { submitted: received, arrived }: Arrival,
): Ticket {
  const id = hashOf(kind, golferKey(golfer), JSON.stringify(order)).slice(0, 16);
  return { version: VERSION, id, kind, golfer, received, order, isLate: arrived === "late" };
}

export const arrivalOf = ({ received, isLate }: Ticket): Arrival => ({
  submitted: received,
  arrived: isLate ? "late" : undefined,
});
