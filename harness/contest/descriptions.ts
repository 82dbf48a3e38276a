import { readSpec } from "../challenge/challenge.ts";
import { type Description, describeChallenge } from "../challenge/describe.ts";
import { codeKey } from "../challenge/source-files.ts";
import { hashOf } from "../files/hash.ts";
import type { ContestChallenge } from "./challenges.ts";

const RETRY_MS = 30_000;

const known = new Map<string, { key: string; description: Promise<Description> }>();

/** Describing runs the challenge's code, so the outcome is kept until its files or settings change. */
export async function cachedDescription(challenge: ContestChallenge): Promise<Description> {
  // These may come from contest.json, which is not among its files.
  const { opens, closes, io } = challenge;
  const key = hashOf(codeKey(challenge), readSpec(challenge), JSON.stringify([opens, closes, io]));
  const kept = known.get(challenge.folder);
  if (kept?.key === key) return kept.description;
  const description = describeChallenge(challenge);
  known.set(challenge.folder, { key, description });
  // A failure may have been a time-out on a busy machine.
  description.catch(() => setTimeout(() => known.delete(challenge.folder), RETRY_MS).unref());
  return description;
}
