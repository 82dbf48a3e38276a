import { join } from "node:path";
import { labelOf } from "../../../challenge/challenge.ts";
import { pin } from "../../../challenge/pins.ts";
import { freshSeed } from "../../../challenge/random.ts";
import { Task } from "../../../challenge/task.ts";
import { type ContestChallenge, loadChallenge } from "../../../contest/challenges.ts";
import type { Contest } from "../../../contest/contest.ts";
import { blameOf, InputError, messageOf } from "../../../errors.ts";
import { removePath, writeAtomic } from "../../../files/atomic.ts";
import { hashOf } from "../../../files/hash.ts";
import { readIfPresent } from "../../../files/read.ts";
import { changeChallenge } from "./change-challenge.ts";
import {
  DATA_FILES,
  MAX_FILE_BYTES,
  requireEditable,
  requireNoneImportable,
  requireSandbox,
} from "./editable.ts";

export interface FileChange {
  name: string;
  /** Null removes the file. */
  text: string | null;
  /** As it was loaded. Null for a file that was not there. */
  version: string | null;
}

function apply(folder: string, id: string, { name, text, version }: FileChange): void {
  const [file, label] = [join(folder, name), labelOf({ id }, name)];
  const old = readIfPresent(file);
  if ((old ? hashOf(old) : null) !== version)
    throw new InputError(
      `${label} has been changed since you loaded it, so nothing was saved. Compare the two.`,
    );
  if (text !== null && Buffer.byteLength(text) > MAX_FILE_BYTES)
    throw new InputError(
      `${label}: the console takes at most ${MAX_FILE_BYTES / 1024} KiB. Write it on disk.`,
    );
  if (text === null) removePath(file);
  else writeAtomic(file, old?.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text);
}

/** Loads the cases and runs the code, then pins the answers. Gives the organiser's mistake, if there is one. */
async function tryOut(challenge: ContestChallenge): Promise<string | undefined> {
  let task: Task | undefined;
  try {
    task = await Task.load(challenge);
    await task.suite(freshSeed());
    await pin(task);
    return undefined;
  } catch (error) {
    if (blameOf(error) === "machine") throw error;
    return messageOf(error);
  } finally {
    await task?.rest();
  }
}

/** Saves all of these files, or none. A draft may be saved unfinished, but a challenge that golfers can meet must work. */
export async function saveChallenge(
  contest: Contest,
  id: string,
  changes: readonly FileChange[],
): Promise<{ challenge: string; problem?: string }> {
  const names = changes.map(({ name }) => name);
  if (names.length === 0 || new Set(names).size < names.length)
    throw new InputError("Give each file to save once, and at least one.");
  for (const { name, text } of changes) requireEditable(name, contest.languages, text === null);
  const code = changes.flatMap(({ name, text }) => (text === null || DATA_FILES.includes(name) ? [] : name));
  if (code.length > 0) await requireSandbox(contest.sandbox);
  return changeChallenge(contest, id, {
    action: "save-challenge",
    details: { files: names },
    async make(copy) {
      const folder = join(copy.root, "challenges", id);
      for (const change of changes) apply(folder, id, change);
      requireNoneImportable({ folder }, code);
      const challenge = loadChallenge(copy, id);
      const problem = names.some((name) => name !== "spec.md") ? await tryOut(challenge) : undefined;
      if (problem && !challenge.draft) throw new InputError(`${problem} Nothing was saved.`);
      return { challenge: id, problem };
    },
  });
}
