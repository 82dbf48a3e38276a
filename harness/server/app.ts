import { Hono } from "hono";
import { NameTakenError } from "../contest/people/joining.ts";
import { blameOf, messageOf } from "../errors.ts";
import { CONTENT_SECURITY_POLICY } from "../web/policy.ts";
import { consoleRoutes } from "./admin/console.ts";
import { adminRoutes } from "./admin/routes.ts";
import { Refusal } from "./refusal.ts";
import { contestRoutes } from "./routes/contest.ts";
import { eventRoutes } from "./routes/events.ts";
import { golferRoutes } from "./routes/golfers.ts";
import { joinRoutes } from "./routes/join.ts";
import { pageRoutes } from "./routes/pages.ts";
import { refutationRoutes } from "./routes/refutations.ts";
import type { Services } from "./routes/services.ts";
import { ticketRoutes } from "./routes/tickets.ts";

const HEADERS = Object.entries({
  "content-security-policy": CONTENT_SECURITY_POLICY,
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
});

export function createApp(services: Services): Hono {
  const app = new Hono().use(async (c, next) => {
    for (const [name, value] of HEADERS) c.header(name, value);
    // A close cuts off what is posted, so its body is read and timed before any wait.
    if (c.req.method === "POST") c.set("catchUp", () => services.live.refreshSettings());
    else await services.live.refresh();
    await next();
  });
  for (const routes of [
    contestRoutes,
    joinRoutes,
    golferRoutes,
    adminRoutes,
    ticketRoutes,
    refutationRoutes,
    eventRoutes,
  ])
    app.route("/api", routes(services));
  return app
    .all("/api/*", (c) => c.json({ error: "The API has no such route." }, 404))
    .route("/", consoleRoutes())
    .route("/", pageRoutes(services))
    .notFound((c) => c.text("No such page.\n", 404))
    .onError((error, c) => {
      if (blameOf(error) === "golfer")
        return c.json({ error: error.message }, error instanceof NameTakenError ? 409 : 400);
      if (!(error instanceof Refusal)) {
        services.log(messageOf(error));
        return c.json({ error: "The server failed. Tell the organiser, whose log has the reason." }, 500);
      }
      if (error.retryAfterSeconds) c.header("retry-after", String(error.retryAfterSeconds));
      if (error.status === 401) c.header("www-authenticate", "Bearer");
      return c.json({ error: error.message }, error.status);
    });
}
