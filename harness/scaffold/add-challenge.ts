import { existsSync, lstatSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { checkNewId } from "../challenge/challenge.ts";
import { pin } from "../challenge/pins.ts";
import { Task } from "../challenge/task.ts";
import { loadChallenge } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { publish, withBoardLock } from "../contest/publish.ts";
import { StoredScoreboard } from "../contest/ranking/stored-scoreboard.ts";
import { isServed } from "../contest/served.ts";
import { InputError } from "../errors.ts";
import { movePath, writeAtomic } from "../files/atomic.ts";
import { Cache } from "../files/cache.ts";
import { setJsonValue } from "../files/edit-json.ts";
import { entriesOf } from "../files/read.ts";
import type { Files } from "./files.ts";

export const foldersOf = (id: string) => [`reference/${id}`, `challenges/${id}`];

export function requireUnusedId({ root }: Contest, id: string): void {
  checkNewId(id);
  const taken = foldersOf(id).findLast((folder) => lstatSync(join(root, folder), { throwIfNoEntry: false }));
  if (taken) throw new InputError(`${taken} already exists. Choose another id, or remove that folder.`);
}

/**
 * Builds, loads and pins a challenge out of sight, then moves it in whole. Gives the files that it made.
 * Under a running server it is a draft, since golfers would otherwise meet it before the organiser has read it.
 */
export async function addChallenge(
  contest: Contest,
  id: string,
  files: Files,
  isDraft = isServed(contest.root),
): Promise<string[]> {
  const { root } = contest;
  requireUnusedId(contest, id);
  // Refuses a scoreboard from a newer release before anything is made.
  new StoredScoreboard(root);
  const staging = mkdtempSync(join(root, ".golf-draft-"));
  try {
    for (const [name, content] of Object.entries(files))
      writeAtomic(join(staging, "challenges", id, name), content);
    if (isDraft)
      setJsonValue(join(staging, "challenges", id, "challenge.json"), "challenge.json", ["draft"], true);
    const task = await Task.load(
      loadChallenge({ ...contest, root: staging, cache: new Cache(staging, true) }, id),
    );
    await pin(task);
    await task.rest();
    await withBoardLock(contest, async () => {
      requireUnusedId(contest, id);
      mkdirSync(join(root, "reference"), { recursive: true });
      for (const folder of foldersOf(id)) movePath(join(staging, folder), join(root, folder));
      if (existsSync(join(root, "scoreboard.json"))) await publish(contest, id);
    });
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return [
    ...Object.keys(files).map((name) => `challenges/${id}/${name}`),
    ...entriesOf(join(root, "reference", id)).map(({ name }) => `reference/${id}/${name}`),
  ];
}
