import { byCodePoint } from "../text/phrases.ts";

interface Tagged {
  tags?: readonly string[];
}

/** Tags are the same in any letter case. */
export const tagKey = (tag: string) => tag.toLowerCase();

/** Words as they are typed: one at a time, or with commas between them. */
export const wordsIn = (typed: readonly string[]) =>
  typed.flatMap((each) => each.split(",")).flatMap((word) => word.trim() || []);

export const hasTag = ({ tags = [] }: Tagged, tag: string) => tags.map(tagKey).includes(tagKey(tag));

/** Those that have every one of these tags. */
export function withTags<Item extends Tagged>(all: readonly Item[], typed: readonly string[] = []): Item[] {
  const hasAll = (item: Item, tags: string[]) => tags.every((tag) => hasTag(item, tag));
  // A tag may have a comma of its own.
  return all.filter((item) => typed.every((text) => hasTag(item, text) || hasAll(item, wordsIn([text]))));
}

/** Every tag that is in use, the most used first. */
export function tagsAmong(all: readonly Tagged[]): string[] {
  const counts = new Map<string, number>();
  for (const { tags = [] } of all)
    for (const tag of new Set(tags.map(tagKey))) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].sort(([a, m], [b, n]) => n - m || byCodePoint(a, b)).map(([tag]) => tag);
}
