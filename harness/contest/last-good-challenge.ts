// Kept on disk, since every process of a server must fall back on the same form.

import { join } from "node:path";
import type { Challenge } from "../challenge/challenge.ts";
import type { Definition } from "../challenge/definition.ts";
import type { Workspace } from "../runner/workspace.ts";

/** Raise it when `Definition` changes its shape. */
const REVISION = "2";
const slotOf = (id: string) => `served ${id}`;

/** For a cache that cannot be written, or has been deleted. */
const inMemory = new Map<string, string>();

export function rememberChallenge({ id, folder: _, workspace, ...definition }: Challenge): void {
  // As pairs, so that keys which are unset keep their place, and the fingerprint stays the same.
  const text = JSON.stringify(Object.entries(definition));
  inMemory.set(join(workspace.root, id), text);
  if (workspace.cache.get(slotOf(id), REVISION) !== text) workspace.cache.set(slotOf(id), REVISION, text);
}

/** Its last good form, even if its folder is gone. */
export function challengeAsServed(workspace: Workspace, id: string): Challenge | undefined {
  const text = workspace.cache.get(slotOf(id), REVISION) ?? inMemory.get(join(workspace.root, id));
  if (!text) return undefined;
  const pairs: [string, unknown][] = JSON.parse(text);
  const definition = Object.fromEntries(pairs.map(([key, value]) => [key, value ?? undefined]));
  return {
    ...(definition as unknown as Definition),
    id,
    folder: join(workspace.root, "challenges", id),
    workspace,
  };
}
