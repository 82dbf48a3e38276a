import type { Pair } from "./reference.ts";

export const MAX_HOLES = 18;
export const MAX_STROKES = 12;

export default function validate(holes: Pair[]): string | undefined {
  if (holes.length < 1 || holes.length > MAX_HOLES) return `there must be 1 to ${MAX_HOLES} holes`;
  const isPlayable = holes.flat().every((strokes) => strokes >= 1 && strokes <= MAX_STROKES);
  return isPlayable ? undefined : `a hole takes 1 to ${MAX_STROKES} strokes`;
}
