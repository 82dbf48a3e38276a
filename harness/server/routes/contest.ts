import { Hono } from "hono";
import { withTags } from "../../challenge/tags.ts";
import { golferKey } from "../../contest/golfer.ts";
import type { Language } from "../../languages/language.ts";
import { seemsPresent } from "../../languages/toolchains/toolchain.ts";
import { noSuchChallenge, Refusal } from "../refusal.ts";
import { audienceOf } from "./bearer.ts";
import type { Services } from "./services.ts";

/** Looking for a tool may start a version manager, and every editor that opens asks. */
const LOOK_AGAIN_MS = 30_000;

/** What anyone may read. A golfer who sends a token sees more of their own history. */
export function contestRoutes({ live, tokens, submissions }: Services) {
  const { store } = live;
  const looked = new Map<string, { until: number; answer: Promise<boolean> }>();

  /** What a worker elsewhere has is not known here. */
  function isInstalled(language: Language): Promise<boolean> | undefined {
    if (submissions.areJudgesRemote) return undefined;
    const last = looked.get(language.id);
    if (last && Date.now() < last.until) return last.answer;
    const answer = seemsPresent(language);
    looked.set(language.id, { until: Date.now() + LOOK_AGAIN_MS, answer });
    return answer;
  }

  return new Hono()
    .get("/status", (c) => {
      const { phase, isFrozen: frozen, awaitingFinal } = live.snapshot;
      const { joining } = live.contest;
      return c.json({
        now: new Date().toISOString(),
        phase,
        waiting: submissions.waiting,
        awaitingFinal,
        frozen,
        joining,
      });
    })
    .get("/announcements", async (c) =>
      c.json(await live.cached("announcements", () => store.call("announcements"))),
    )
    .get("/scoreboard", (c) => c.body(live.snapshot.scoreboard, 200, { "content-type": "application/json" }))
    .get("/languages", async (c) => {
      const described = live.contest.allowed.map(async (language) => {
        const { id, name, extensions, freeFlags, valueFlags = [], codePage } = language;
        const installed = await isInstalled(language);
        return { id, name, extensions, freeFlags, valueFlags, codePage: codePage?.characters, installed };
      });
      return c.json(await Promise.all(described));
    })
    .get("/challenges", async (c) =>
      c.json(withTags(await live.cached("list", () => store.call("list")), c.req.queries("tag"))),
    )
    .get("/challenges/:id", async (c) => {
      const id = c.req.param("id");
      live.requireOpen(id);
      const description = await live.cached(`show ${id}`, () => store.call("show", id));
      if (!description) throw noSuchChallenge();
      return c.json(description as object);
    })
    .get("/golfers", async (c) => c.json(await live.cached("golfers", () => store.call("golfers"))))
    .get("/golfers/:name/history", async (c) => {
      const [golfer, id] = [golferKey(c.req.param("name")), c.req.query("challenge")];
      if (id !== undefined) live.requireOpen(id);
      const audience = audienceOf(c, { tokens });
      const key = `history ${JSON.stringify([golfer, audience])}`;
      const items = await live.cached(key, () => store.call("history", golfer, audience));
      if (items.length === 0)
        throw new Refusal(404, "No submissions by that golfer. Check the name on the board.");
      return c.json(items.filter(({ challenge }) => challenge === (id ?? challenge)));
    });
}
