import { type Context, Hono } from "hono";
import * as v from "valibot";
import { checkGolferName } from "../../contest/golfer.ts";
import { changesFor } from "../../contest/messages/changes.ts";
import { addQuestion, questionsBy } from "../../contest/messages/questions.ts";
import { messageText } from "../../contest/messages/text.ts";
import { withPeopleLock } from "../../contest/people/lock.ts";
import { profileOf } from "../../contest/people/roster.ts";
import { MAX_TOKENS } from "../../contest/people/tokens.ts";
import { asGolfersFault } from "../../errors.ts";
import { closedObject } from "../../files/schema.ts";
import { clip } from "../../text/phrases.ts";
import { Refusal } from "../refusal.ts";
import { requireGolfer } from "./bearer.ts";
import { readBody } from "./body.ts";
import type { Services } from "./services.ts";

const questionSchema = closedObject({ text: messageText, challenge: v.optional(v.string()) });

/** What is a golfer's own, or theirs to read. */
export function golferRoutes(services: Services) {
  const { live, tokens, submissions, log } = services;
  const { root } = live;

  /** The token is read again under the lock, since a rename may have held it meanwhile. */
  function asGolfer<Result>(c: Context, change: (golfer: string) => Result): Promise<Result> {
    requireGolfer(c, services);
    return withPeopleLock(root, () => change(requireGolfer(c, services)));
  }

  /** Those whose sources the token's golfer may read: their own, unless another golfer is named. */
  async function submissionsOf(c: Context, name?: string) {
    const golfer = requireGolfer(c, services);
    // The name becomes part of a path.
    if (name !== undefined) asGolfersFault(() => checkGolferName(name));
    return c.json(await live.store.call("submissionsOf", name ?? golfer, { role: "golfer", golfer }));
  }

  return new Hono()
    .get("/me", (c) => {
      const golfer = requireGolfer(c, services);
      const { displayName, groups } = profileOf(root, golfer);
      return c.json({ golfer, displayName, groups });
    })
    .get("/me/submissions", (c) => submissionsOf(c))
    .get("/golfers/:name/submissions", (c) => submissionsOf(c, c.req.param("name")))
    .get("/me/messages", (c) => {
      const golfer = requireGolfer(c, services);
      const changes = changesFor(golfer)
        .read(root)
        .changes.filter(({ challenge }) => live.isOpen(challenge));
      return c.json({
        changes,
        questions: questionsBy(root, golfer),
        waiting: submissions.waitingFor(golfer),
      });
    })
    .post("/me/tokens", async (c) => {
      const issued = await asGolfer(c, (golfer) => {
        if (tokens.idsOf(golfer).length < MAX_TOKENS) return tokens.issue(golfer);
        throw new Refusal(409, `You have ${MAX_TOKENS} tokens. Ask the organiser to end some.`);
      });
      return c.json(issued);
    })
    .post("/questions", async (c) => {
      requireGolfer(c, services);
      const { text, challenge } = await readBody(c, questionSchema, 16);
      if (challenge !== undefined) live.requireOpen(challenge);
      const question = await asGolfer(c, (golfer) => addQuestion(root, { golfer, challenge, text }));
      log(`${question.golfer} asks (question ${question.id}): ${clip(text, 200)}`);
      return c.json(question);
    });
}
