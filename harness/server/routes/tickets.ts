import { type Context, Hono } from "hono";
import { golferKey } from "../../contest/golfer.ts";
import { arrivalAt } from "../../contest/submissions/admit.ts";
import { asGolfersFault } from "../../errors.ts";
import { bodySchema, orderOf } from "../intake/order.ts";
import type { TicketReply } from "../intake/replies.ts";
import { newTicket, TICKET_ID, TICKET_KINDS } from "../intake/ticket.ts";
import { RateLimit } from "../rate-limit.ts";
import { Refusal } from "../refusal.ts";
import { requireGolfer } from "./bearer.ts";
import { readBody } from "./body.ts";
import { PATIENCE_SECONDS, patienceMs } from "./patience.ts";
import type { Services } from "./services.ts";

const MIN_BODY_KIB = 1024;

export function ticketRoutes({ live, submissions, tokens, stopping }: Services) {
  const routes = new Hono();
  const posts = new RateLimit(60, 200, "Too many requests.");

  // JSON may spend six bytes on one of the source's.
  const maxBodyKiB = () =>
    [...live.snapshot.challenges.values()].reduce(
      (most, terms) =>
        live.publicAccess().challenge(terms) ? Math.max(most, 6 * terms.sourceKiB + 16) : most,
      MIN_BODY_KIB,
    );

  async function answer(c: Context, id: string, reply: Promise<TicketReply>, defaultSeconds: number) {
    let giveUp = () => {};
    const waiting = new Promise<TicketReply>((resolve) => {
      giveUp = () => resolve({ status: 202, body: submissions.receiptFor(id) });
    });
    const timer = setTimeout(giveUp, patienceMs(c, stopping, defaultSeconds));
    stopping.addEventListener("abort", giveUp);
    const { status, body } = await Promise.race([reply, waiting]);
    clearTimeout(timer);
    stopping.removeEventListener("abort", giveUp);
    return c.json(body, status);
  }

  for (const kind of TICKET_KINDS) {
    routes.post(`/${kind}`, async (c) => {
      const sender = requireGolfer(c, { tokens, live });
      posts.require(sender);
      posts.spend(sender);
      const body = await readBody(c, bodySchema, maxBodyKiB());
      // It may be a challenge that was added a moment ago.
      if (!live.isOpen(body.challenge)) await live.refresh();
      // The golfer may have been renamed while the body was on its way.
      const golfer = requireGolfer(c, { tokens, live });
      if (body.golfer !== undefined && golferKey(body.golfer) !== golferKey(golfer))
        throw new Refusal(403, `This token is ${golfer}'s. Leave out the golfer, or use your own token.`);
      const challenge = live.requireOpen(body.challenge);
      const ticket = newTicket(
        kind,
        golfer,
        asGolfersFault(() => orderOf(body, live.contest, challenge.allowed)),
        arrivalAt(challenge, c.var.arrived),
      );
      return answer(c, ticket.id, (await submissions.take(ticket)).reply, PATIENCE_SECONDS.post);
    });
    routes.get(`/${kind}/:id`, async (c) => {
      const [golfer, id] = [requireGolfer(c, { tokens, live }), c.req.param("id")];
      const found = TICKET_ID.test(id) && (await submissions.find({ id, kind, golfer }));
      if (!found) throw new Refusal(404, `None of your recent ${kind} has this id. Send it again.`);
      return answer(c, id, found.reply, 0);
    });
  }
  return routes.post("/checks/:id/cancel", (c) =>
    c.json({ cancelled: submissions.cancelCheck(c.req.param("id"), requireGolfer(c, { tokens, live })) }),
  );
}
