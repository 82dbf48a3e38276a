// Every edit of a challenge is made and checked on a copy, and then moved in as one change.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { challengeIds, unknownChallenge } from "../../../challenge/challenge.ts";
import { audit } from "../../../contest/audit.ts";
import type { Contest } from "../../../contest/contest.ts";
import { withBoardLock } from "../../../contest/publish.ts";
import { StoredScoreboard } from "../../../contest/ranking/stored-scoreboard.ts";
import { InputError } from "../../../errors.ts";
import { writeAtomic } from "../../../files/atomic.ts";
import { Cache } from "../../../files/cache.ts";
import { makeFolder } from "../../../files/folder-owner.ts";
import { hashOf } from "../../../files/hash.ts";
import { Transaction } from "../../../files/transaction.ts";
import { foldersOf } from "../../../scaffold/add-challenge.ts";
import { publishIfKept } from "../schedule.ts";
import { filesAt, withScratchCopy } from "../scratch-copy.ts";

/** The folder of a challenge that exists, even if it cannot be loaded. No other id becomes a path. */
export function folderOfKnown(contest: Contest, id: string): string {
  const ids = challengeIds(contest);
  if (!ids.includes(id)) throw unknownChallenge(id, ids);
  return join(contest.root, "challenges", id);
}

/** By path from the root. */
const versionsIn = (root: string, folders: string[]) =>
  new Map(
    folders
      .flatMap((folder) => filesAt(root, folder))
      .map((file) => [file, hashOf(readFileSync(join(root, file)))]),
  );

interface Edit<Result> {
  /** Changes the challenge in the copy, and throws if that is not sound. */
  make(copy: Contest): Promise<Result>;
  /** For the audit log. */
  action: string;
  details: Record<string, unknown>;
  /** What else follows from it, under the same lock. */
  afterwards?(): Promise<unknown>;
}

export function changeChallenge<Result>(contest: Contest, id: string, edit: Edit<Result>): Promise<Result> {
  const { root } = contest;
  folderOfKnown(contest, id);
  const folders = foldersOf(id);
  return withScratchCopy(root, folders, async (copy) => {
    const before = versionsIn(copy, folders);
    const result = await edit.make({ ...contest, root: copy, cache: new Cache(copy), isLive: false });
    const after = versionsIn(copy, folders);
    await withBoardLock(contest, async () => {
      new StoredScoreboard(root);
      if (!isDeepStrictEqual(versionsIn(root, folders), before))
        throw new InputError(`challenges/${id} was changed just now, so nothing was saved. Save again.`);
      Transaction.run(root, (transaction) => {
        for (const [file, version] of after) {
          if (version === before.get(file)) continue;
          makeFolder(dirname(join(root, file)));
          writeAtomic(join(transaction.drafts, file), readFileSync(join(copy, file)));
        }
        for (const file of before.keys()) if (!after.has(file)) transaction.remove(file);
      });
      audit(contest, edit.action, { challenge: id, ...edit.details });
      await edit.afterwards?.();
      await publishIfKept(contest);
    });
    return result;
  });
}
