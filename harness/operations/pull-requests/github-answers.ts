import { join } from "node:path";
import * as v from "valibot";
import { removePath } from "../../files/atomic.ts";
import { instant } from "../../files/instant.ts";
import { JsonStore, storeVersion } from "../../files/json-store.ts";
import { closedObject } from "../../files/schema.ts";

const pullSchema = closedObject({
  number: v.number(),
  author: v.string(),
  head: v.string(),
  fromFork: v.boolean(),
  opened: instant,
  merged: instant,
});

const answersSchema = closedObject({
  version: storeVersion,
  /** By commit. */
  pulls: v.record(v.string(), v.array(pullSchema)),
  /** By the pull request's number. */
  firstSeen: v.record(v.string(), instant),
});

export type Answers = v.InferOutput<typeof answersSchema>;

const ANSWERS = new JsonStore<Answers>(".golf/github-answers.json", answersSchema, () => ({
  pulls: {},
  firstSeen: {},
}));

/** If `ask` fails, what it had noted by then is given to the next call, which need not spend its rate limit on that. */
export async function keepingAnswers<Result>(root: string, ask: (answers: Answers) => Promise<Result>) {
  const answers = ANSWERS.read(root);
  try {
    const result = await ask(answers);
    removePath(join(root, ANSWERS.path));
    return result;
  } catch (error) {
    ANSWERS.update(root, (kept) => Object.assign(kept, answers));
    throw error;
  }
}
