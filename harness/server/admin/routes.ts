import { type Context, Hono } from "hono";
import * as v from "valibot";
import { isOrganiserToken } from "../../contest/people/organiser-tokens.ts";
import { InputError, isForeseen } from "../../errors.ts";
import type { ServerState } from "../../web/console/replies.ts";
import { JUDGING_NICENESS } from "../judging/local-judges.ts";
import { Refusal } from "../refusal.ts";
import { tokenIn } from "../routes/bearer.ts";
import { readBody } from "../routes/body.ts";
import type { Services } from "../routes/services.ts";
import type { ActionName } from "./action-names.ts";
import { CHANGING_ACTIONS, QUICK_QUESTIONS, READING_ACTIONS, SLOW_ACTIONS } from "./action-names.ts";

const MAX_BODY_KIB = 4096;

/** The organiser may read any message, whatever it quotes. */
function refusalFor(error: unknown): never {
  throw isForeseen(error) ? new Refusal(error instanceof InputError ? 400 : 500, error.message) : error;
}

const argumentsOf = (c: Context) => readBody(c, v.looseObject({}), MAX_BODY_KIB);

export function adminRoutes({ live, tokens, submissions, joinCode }: Services) {
  const routes = new Hono().basePath("/admin").use(async (c, next) => {
    const token = tokenIn(c) ?? "";
    if (isOrganiserToken(live.root, token)) return next();
    const status = tokens.ownerOf(token) === undefined ? 401 : 403;
    throw new Refusal(
      status,
      "This needs the organiser's token. Use the link that golf serve prints, or golf token --organiser.",
    );
  });
  const run = (name: ActionName, args: unknown) => live.store.call("organise", name, args).catch(refusalFor);
  routes.get("/server", async (c) => {
    const { problems } = live.snapshot;
    const now = new Date().toISOString();
    return c.json({ now, joinCode, problems, ...(await submissions.describe()) } satisfies ServerState);
  });
  for (const name of READING_ACTIONS)
    routes.get(`/${name}`, async (c) => c.json((await run(name, { ...c.req.query() })) as object));
  for (const name of QUICK_QUESTIONS)
    routes.post(`/${name}`, async (c) => c.json((await run(name, await argumentsOf(c))) as object));
  for (const name of SLOW_ACTIONS)
    routes.post(`/${name}`, async (c) => {
      const args = await argumentsOf(c);
      const process = live.store.sibling(JUDGING_NICENESS);
      // The organiser has stopped waiting, or the server is closing its connections.
      c.req.raw.signal.addEventListener("abort", () => void process.close());
      const result = process.call("organise", name, args).catch(refusalFor);
      return c.json((await result.finally(() => process.close())) as object);
    });
  for (const name of CHANGING_ACTIONS)
    routes.post(`/${name}`, async (c) => {
      const result = await run(name, await argumentsOf(c));
      await live.reread();
      return c.json(result as object);
    });
  return routes;
}
