import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { writeAtomic } from "../files/atomic.ts";
import { privateFolder } from "../files/cache.ts";
import { withLock } from "../files/lock.ts";
import { readIfPresent } from "../files/read.ts";

const PUBLISHED_SECRET = "seed-secret.txt";
const PRIVATE_SECRET = "seed-secret";

/** What a live contest mixes into its standing seeds; empty for any other. */
export function seedSecret(root: string): string {
  const stored =
    readIfPresent(join(root, ".golf", PRIVATE_SECRET)) ?? readIfPresent(join(root, PUBLISHED_SECRET));
  return stored?.toString().trim() ?? "";
}

export function hasUnpublishedSecret(root: string): boolean {
  return seedSecret(root) !== (readIfPresent(join(root, PUBLISHED_SECRET))?.toString().trim() ?? "");
}

/** A published secret is no secret, so a contest that opens again gets a new one. */
export async function ensureSeedSecret(root: string): Promise<void> {
  await withLock(root, "secrets", () => {
    if (hasUnpublishedSecret(root)) return;
    writeAtomic(join(privateFolder(root), PRIVATE_SECRET), `${randomBytes(16).toString("hex")}\n`, {
      mode: 0o600,
    });
  });
}

export function publishSeedSecret(root: string): void {
  const secret = seedSecret(root);
  if (secret && hasUnpublishedSecret(root)) writeAtomic(join(root, PUBLISHED_SECRET), `${secret}\n`);
}
