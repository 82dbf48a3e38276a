// A browser may refuse storage, or run out of it. The page then still works, but forgets when it is left.
import { siteUrl } from "./dom.ts";

/** Contests under different paths of one host each keep their own. */
const PREFIX = `golf:${siteUrl("").pathname}:`;

// A page's scripts are bundled one by one, so what they share has to be global.
const shared = globalThis as { golfUnstored?: Map<string, unknown> };
shared.golfUnstored ??= new Map();
const unstored = shared.golfUnstored;

export function recall<Value>(key: string): Value | undefined {
  if (unstored.has(key)) return unstored.get(key) as Value;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether it will outlast the page. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

function lastingKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

export const keysUnder = (start: string) =>
  [...new Set([...lastingKeys(), ...unstored.keys()])]
    .filter((key) => key.startsWith(start) && recall(key) !== undefined)
    .sort();

/** Another tab may have stored something. A page that Back brings out of the browser's cache heard no event for it. */
export function onOutsideChange(listener: () => void): void {
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, listener);
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
