import { once } from "node:events";
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { MAX_OFFERED_KIB } from "../../contest/refutations/offered-case.ts";
import { closedObject } from "../../files/schema.ts";
import { RateLimit } from "../rate-limit.ts";
import { Refusal } from "../refusal.ts";
import { requireGolfer } from "./bearer.ts";
import { readBody } from "./body.ts";
import { PATIENCE_SECONDS, patienceMs } from "./patience.ts";
import type { Services } from "./services.ts";

const offerSchema = closedObject({
  challenge: v.string(),
  /** As text, so that a big integer keeps its digits. */
  input: v.string("must be text: the arguments as a JSON list, or a call"),
});

// JSON may spend six bytes on one of the input's.
const MAX_BODY_KIB = 6 * MAX_OFFERED_KIB.input + 1;

export function refutationRoutes(services: Services) {
  const { live, stopping, log } = services;
  // Each offer runs the challenge's own code, and then perhaps every entry.
  const limit = new RateLimit(10, 15_000, "Too many inputs offered.");

  async function answer(c: Context, golfer: string, id: number, defaultSeconds: number) {
    const giveUp = new AbortController();
    const stop = () => giveUp.abort();
    const timer = setTimeout(stop, patienceMs(c, stopping, defaultSeconds));
    stopping.addEventListener("abort", stop);
    try {
      for (;;) {
        const changed = once(live, "board", giveUp).catch(() => {});
        const report = await live.store.call("offerReport", golfer, id);
        if (!report) throw new Refusal(404, "None of your recent offers has this number.");
        if (report.state !== "running") return c.json(report);
        await changed;
        if (giveUp.signal.aborted) return c.json(report, 202);
      }
    } finally {
      stop();
      clearTimeout(timer);
      stopping.removeEventListener("abort", stop);
    }
  }

  return new Hono()
    .post("/refutations", async (c) => {
      const sender = requireGolfer(c, services);
      limit.require(sender);
      limit.spend(sender);
      const { challenge, input } = await readBody(c, offerSchema, MAX_BODY_KIB);
      const golfer = requireGolfer(c, services);
      live.requireOpen(challenge);
      // Even an offer that is refused holds up a final result while it is checked.
      const offer = await live.store
        .call("offer", { at: c.var.arrived, challenge, golfer, input })
        .finally(() => live.reread());
      if ("refusal" in offer) throw new Refusal(400, offer.refusal);
      if (offer.state === "waiting")
        log(`${golfer} offers an input for ${challenge} (offer ${offer.id}), to approve.`);
      return answer(c, golfer, offer.id, PATIENCE_SECONDS.post);
    })
    .get("/refutations/:id", (c) => answer(c, requireGolfer(c, services), Number(c.req.param("id")), 0));
}
