import { Hono } from "hono";
import type { Audience } from "../../contest/visibility/access.ts";
import { PUBLIC } from "../../contest/visibility/access.ts";
import { challengeWithSourcesAt, linkerFrom, nearPaths } from "../../web/paths.ts";
import { audienceOf } from "./bearer.ts";
import type { Services } from "./services.ts";

function sitePath(url: string): string | undefined {
  try {
    return decodeURIComponent(new URL(url).pathname).replace(/\/$/, "/index.html").slice(1);
  } catch {
    return undefined;
  }
}

/** The site decides what exists and what is secret. No path ever reaches the disk. */
export function pageRoutes({ live, tokens, log }: Services) {
  async function make(path: string, audience: Audience) {
    const { page, problems } = await live.store.call("page", path, audience);
    for (const problem of problems) log(problem);
    return page;
  }
  const find = (path: string, audience = PUBLIC) =>
    live.cached(`page ${JSON.stringify([path, audience])}`, () => make(path, audience));
  return new Hono().get("*", async (c) => {
    const path = sitePath(c.req.url);
    if (!path) return c.notFound();
    const page = await find(path, challengeWithSourcesAt(path) ? audienceOf(c, { tokens }) : PUBLIC);
    if (!page) {
      // Relative, since a proxy may serve the site under any path.
      const link = linkerFrom(path);
      for (const meant of nearPaths(path))
        if (await find(meant))
          return c.redirect(
            link(meant === `${path}/index.html` ? `${path}/` : meant) + new URL(c.req.url).search,
          );
      return c.html(await live.cached(`missing ${path}`, () => live.store.call("missingPage", path)), 404);
    }
    const { type, body, download } = page;
    if (download)
      c.header("content-disposition", `attachment; filename="${download.replace(/[^\w.-]/g, "_")}"`);
    return c.body(typeof body === "string" ? body : new Uint8Array(body), 200, { "content-type": type });
  });
}
