// New challenges from the console. Each starts as a draft.

import { mkdtempSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { challengeIds, readChallenge, signatureLines } from "../../../challenge/challenge.ts";
import { audit } from "../../../contest/audit.ts";
import type { Contest } from "../../../contest/contest.ts";
import { withBoardLock } from "../../../contest/publish.ts";
import { StoredScoreboard } from "../../../contest/ranking/stored-scoreboard.ts";
import { InputError } from "../../../errors.ts";
import { writeAtomic } from "../../../files/atomic.ts";
import { setJsonValue } from "../../../files/edit-json.ts";
import { makeFolder } from "../../../files/folder-owner.ts";
import { ownPackageFolder } from "../../../files/package-folder.ts";
import { Transaction } from "../../../files/transaction.ts";
import { languageNamed } from "../../../languages/index.ts";
import { addChallenge, foldersOf, requireUnusedId } from "../../../scaffold/add-challenge.ts";
import { titleFrom } from "../../../scaffold/files.ts";
import { sandboxedStarterFiles } from "../../../scaffold/sandboxed-starter.ts";
import { shippedFiles, shippedIds } from "../../../scaffold/shipped-challenges.ts";
import { publishIfKept } from "../schedule.ts";
import { requireSandbox } from "./editable.ts";

export interface ShippedChallenge {
  id: string;
  title: string;
  signatures: string[];
  difficulty?: string;
  tags: string[];
  /** The contest has a challenge with this id. */
  isTaken: boolean;
}

export function shippedChallenges(contest: Contest): ShippedChallenge[] {
  const [shelf, taken] = [{ ...contest, root: ownPackageFolder() }, challengeIds(contest)];
  return challengeIds(shelf).map((id) => {
    const challenge = readChallenge(shelf, id);
    const { title, difficulty, tags = [] } = challenge;
    return {
      id,
      title,
      difficulty,
      tags,
      signatures: signatureLines(challenge),
      isTaken: taken.includes(id),
    };
  });
}

/** Copies challenges that come with golf, all or none. Their TypeScript is golf's own. */
export async function addShipped(
  contest: Contest,
  wanted: readonly string[],
): Promise<{ challenges: string[] }> {
  const { root } = contest;
  if (wanted.length === 0) throw new InputError("Choose at least one challenge.");
  const ids = shippedIds(wanted);
  // Beside the challenges, since a folder cannot be moved from another disk.
  const staging = mkdtempSync(join(root, ".golf-draft-"));
  try {
    for (const id of ids) {
      for (const [path, content] of Object.entries(shippedFiles(id)))
        writeAtomic(join(staging, path), content);
      setJsonValue(join(staging, "challenges", id, "challenge.json"), "challenge.json", ["draft"], true);
    }
    await withBoardLock(contest, async () => {
      new StoredScoreboard(root);
      for (const id of ids) requireUnusedId(contest, id);
      Transaction.run(root, (transaction) => {
        for (const folder of ids.flatMap(foldersOf)) {
          makeFolder(dirname(join(root, folder)));
          transaction.move(`${basename(staging)}/${folder}`, folder);
        }
      });
      audit(contest, "add-shipped", { challenges: ids });
      await publishIfKept(contest);
    });
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return { challenges: ids };
}

/** Makes a small challenge that works, to be edited into another. `language` is that of its reference and its generator. */
export async function createChallenge(contest: Contest, id: string, title: string, language: string) {
  await requireSandbox(contest.sandbox);
  const files = sandboxedStarterFiles(
    title.trim() || titleFrom(id),
    languageNamed(language, contest.languages),
  );
  await addChallenge(contest, id, files, true);
  audit(contest, "new-challenge", { challenge: id });
  return { challenge: id };
}
