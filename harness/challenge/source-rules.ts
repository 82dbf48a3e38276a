// A challenge's rules on a source, as opposed to its answers: those of its kind, and those that its checker adds.
import type { Code } from "../session/session.ts";
import { expectedClaims } from "./cases.ts";
import type { Challenge } from "./challenge.ts";
import { fileFor } from "./code-files.ts";
import { kindOf } from "./kinds/index.ts";
import { Task } from "./task.ts";

/** Why this source would fail even if its answers were right. It is not run: the checker is shown it beside a right answer. */
export async function objectionToSource(challenge: Challenge, code: Code): Promise<string | undefined> {
  const { ownSource } = kindOf(challenge);
  const ofKind = ownSource?.objectionTo(code.source, code.language);
  if (ofKind || !fileFor(challenge, "check")) return ofKind;
  const task = await Task.load(challenge);
  try {
    const { fixed } = ownSource ? ownSource.suiteFor(await task.suite(""), code.source) : task;
    const claims = expectedClaims(fixed.filter(({ error }) => !error)).slice(0, 1);
    return (await task.objections(claims, code))[0];
  } finally {
    await task.rest();
  }
}
