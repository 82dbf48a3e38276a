// A browser may refuse storage, or run out of it. The page then still works, but forgets.
import { siteUrl } from "./dom.ts";

/** Contests under different paths of one host each keep their own. */
const PREFIX = `golf:${siteUrl("").pathname}:`;

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether it was stored. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
