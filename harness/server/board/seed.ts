import { join } from "node:path";
import { isSecret, type Period } from "../../contest/period.ts";
import { ensureSeedSecret, PUBLISHED_SECRET, publishSeedSecret, seedSecret } from "../../contest/secret.ts";
import { readIfPresent } from "../../files/read.ts";

export function hasUnpublishedSecret(root: string): boolean {
  return seedSecret(root) !== (readIfPresent(join(root, PUBLISHED_SECRET))?.toString().trim() ?? "");
}

/** Makes the standing seeds' secret while a close is still to come, and publishes it after the last. */
export async function tendSeedSecret(root: string, periods: Period[], now: number, mayPublish: boolean) {
  if (periods.some((period) => isSecret(period, now))) {
    if (!hasUnpublishedSecret(root)) await ensureSeedSecret(root);
  } else if (mayPublish && periods.length > 0) publishSeedSecret(root);
}
