import type { Names } from "../../text/names.ts";
import { golferKey } from "../golfer.ts";
import { looksOf } from "./joining.ts";
import { type Roster, readRoster } from "./roster.ts";

export const namesAmong = (profiles: Roster["profiles"]): Names =>
  Object.fromEntries(
    [...profiles].flatMap(([golfer, { displayName }]) => (displayName ? [[golfer, displayName]] : [])),
  );

export const namesIn = (root: string) => namesAmong(readRoster(root).profiles);

/** The id of the golfer who chose this name. Any other text is taken for an id. */
export function golferCalled(names: Names, typed: string): string {
  const found = Object.entries(names).find(([, name]) => looksOf(name) === looksOf(typed))?.[0];
  return found === undefined || found === golferKey(typed) || Object.hasOwn(names, golferKey(typed))
    ? typed
    : found;
}
