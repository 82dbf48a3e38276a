// The terminal, the pages and the editor compare with this file, so it uses nothing of Node's.
import { diffArrays } from "diff";

/** A stretch of a diff: the same in both texts, or else replaced. */
export type Stretch<Item> = { same: Item[] } | { before: Item[]; after: Item[] };

type IsSame<Item> = (a: Item, b: Item) => boolean;

/** Beyond this many edits, the search for the shortest diff is slow. */
const MAX_EDITS = 120;
/** Two windows of this size are never more than the limit apart. */
const WINDOW = MAX_EDITS / 2;
const MAX_WINDOWS = 20;

/** Joins neighbours of one kind, and leaves out what is empty. */
export function joined<Item>(stretches: readonly Stretch<Item>[]): Stretch<Item>[] {
  const result: Stretch<Item>[] = [];
  for (const next of stretches) {
    const last = result.at(-1);
    if ("same" in next) {
      if (last && "same" in last) last.same = last.same.concat(next.same);
      else if (next.same.length > 0) result.push({ ...next });
    } else if (last && "before" in last) {
      last.before = last.before.concat(next.before);
      last.after = last.after.concat(next.after);
    } else if (next.before.length + next.after.length > 0) result.push({ ...next });
  }
  return result;
}

/** Sets aside what is the same at the start and at the end, which costs no edits. */
export function trimmed<Item>(before: Item[], after: Item[], isSame: IsSame<Item> = Object.is) {
  const shorter = Math.min(before.length, after.length);
  const matchAt = (place: number) => isSame(before.at(place) as Item, after.at(place) as Item);
  let [head, tail] = [0, 0];
  while (head < shorter && matchAt(head)) head++;
  while (head + tail < shorter && matchAt(-1 - tail)) tail++;
  return {
    head: { same: before.slice(0, head) },
    middle: {
      before: before.slice(head, before.length - tail),
      after: after.slice(head, after.length - tail),
    },
    tail: { same: before.slice(before.length - tail) },
  };
}

/** Nothing if it takes too many edits. */
export function shortestDiff<Item>(
  { before, after }: { before: Item[]; after: Item[] },
  comparator?: IsSame<Item>,
): Stretch<Item>[] | undefined {
  return diffArrays(before, after, { maxEditLength: MAX_EDITS, comparator })?.map(
    ({ value, added, removed }) =>
      added || removed ? { before: removed ? value : [], after: added ? value : [] } : { same: value },
  );
}

/** The start of a diff that is too long to find whole: up to the last match among the first lines of each text. */
function firstSteps<Line>(before: Line[], after: Line[], isSame: IsSame<Line>): Stretch<Line>[] {
  const steps =
    shortestDiff({ before: before.slice(0, WINDOW), after: after.slice(0, WINDOW) }, isSame) ?? [];
  const lastMatch = steps.findLastIndex((step) => "same" in step);
  return lastMatch < 0 ? steps : steps.slice(0, lastMatch + 1);
}

/** A diff by lines, at a bounded cost. However much the texts differ further on, its start is exact. */
export function diffLines<Line>(
  before: Line[],
  after: Line[],
  isSame: IsSame<Line> = Object.is,
): Stretch<Line>[] {
  const { head, middle, tail } = trimmed(before, after, isSame);
  const whole = shortestDiff(middle, isSame);
  if (whole) return joined([head, ...whole, tail]);
  const stretches: Stretch<Line>[] = [head];
  let rest = middle;
  for (let windows = 0; windows < MAX_WINDOWS; windows++) {
    const steps = firstSteps(rest.before, rest.after, isSame);
    const left = (side: "before" | "after") =>
      rest[side].slice(steps.flatMap((step) => ("same" in step ? step.same : step[side])).length);
    // The last lines are known to differ, so only a head is set aside.
    const next = trimmed(left("before"), left("after"), isSame);
    stretches.push(...steps, next.head);
    rest = next.middle;
  }
  return joined([...stretches, rest, tail]);
}
