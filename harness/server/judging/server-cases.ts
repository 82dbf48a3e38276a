import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decidingFilesOf } from "../../challenge/source-files.ts";
import type { ContestChallenge } from "../../contest/challenges.ts";
import { hashOf } from "../../files/hash.ts";
import { OWNER } from "../../files/owner.ts";
import { once } from "../../once.ts";

/** Named like a sandbox's folder, so that it is cleared away like one. */
const copiesFolder = once(() => mkdtempSync(join(tmpdir(), `golf-box-${OWNER}-`)));

/** What each copy was made from, by challenge. */
const copied = new Map<string, string>();

/**
 * A worker's challenge with the server's cases.json. Golfers add cases while nobody is there to copy them over, and the
 * worker's own folder may be read-only, so this is a private copy.
 */
export function withServerCases(
  challenge: ContestChallenge,
  ownFiles: string,
  casesBase64: string,
): ContestChallenge {
  const folder = join(copiesFolder(), challenge.id);
  const origin = hashOf(ownFiles, casesBase64);
  // A system may clear its temporary folder while we run.
  if (copied.get(challenge.id) !== origin || !existsSync(folder)) {
    copied.delete(challenge.id);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const file of decidingFilesOf(challenge).filter((name) => name !== "cases.json"))
      cpSync(join(challenge.folder, file), join(folder, file), { dereference: true });
    writeFileSync(join(folder, "cases.json"), casesBase64, "base64");
    copied.set(challenge.id, origin);
  }
  return { ...challenge, folder };
}
