import type { Clock } from "./reference.ts";

export const MAX_CLOCKS = 8;

export default function validate(clocks: Clock[]): string | undefined {
  if (clocks.length < 1 || clocks.length > MAX_CLOCKS) return `there must be 1 to ${MAX_CLOCKS} clocks`;
  if (clocks.some(([hour]) => hour < 1 || hour > 12)) return "an hour is from 1 to 12";
  return clocks.some(([, minute]) => minute < 0 || minute > 59) ? "a minute is from 0 to 59" : undefined;
}
