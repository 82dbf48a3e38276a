import { type Challenge, readSpec } from "../challenge/challenge.ts";
import { type Description, describeChallenge } from "../challenge/describe.ts";
import { codeKey } from "../challenge/fingerprint.ts";
import { hashOf } from "../files/hash.ts";

const known = new Map<string, { key: string; description: Promise<Description> }>();

/** Describing runs the challenge's code, so the outcome, even a failure, is kept until its files change. */
export async function cachedDescription(challenge: Challenge): Promise<Description> {
  const key = hashOf(codeKey(challenge), readSpec(challenge));
  const kept = known.get(challenge.folder);
  if (kept?.key === key) return kept.description;
  const description = describeChallenge(challenge);
  known.set(challenge.folder, { key, description });
  return description;
}
