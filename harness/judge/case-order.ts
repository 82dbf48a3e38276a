import type { Case } from "../challenge/cases.ts";
import type { Suite } from "../challenge/suite.ts";
import { isMap, type Value } from "../model/type.ts";

const PROBES = 8;

function weight(value: Value | readonly Value[]): number {
  if (typeof value === "string") return value.length;
  if (isMap(value)) return weight(Object.entries(value).flat());
  if (!Array.isArray(value)) return 1 + Math.log10(1 + Math.abs(Number(value)));
  let sum = 1;
  for (const item of value) sum += weight(item);
  return sum;
}

export const sizeOfCase = (item: Case) => item.call?.length ?? weight(item.input);

export function smallestFirst(cases: readonly Case[]): Case[] {
  return cases
    .map((item) => ({ item, size: sizeOfCase(item) }))
    .sort((a, b) => a.size - b.size)
    .map(({ item }) => item);
}

/**
 * The probes are a few small visible cases, on which a convention is tried first. They have different answers
 * where possible, so that a wrong convention seldom passes them.
 */
export function probesOf({ fixed, random }: Suite): Case[] {
  const pool = smallestFirst((fixed.length ? fixed : random).slice(0, 3 * PROBES));
  const answers = pool.map(({ expected }) => JSON.stringify(expected));
  // A wrong convention often ends in an error, so a case that expects one says little.
  const isRepeat = (index: number) => pool[index]?.error || answers.indexOf(answers[index] as string) < index;
  return [
    ...pool.filter((_, index) => !isRepeat(index)),
    ...pool.filter((_, index) => isRepeat(index)),
  ].slice(0, PROBES);
}
