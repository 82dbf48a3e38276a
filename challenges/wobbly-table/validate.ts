export const SHORTEST_LEG = 680;
export const LONGEST_LEG = 720;
export const MAX_MATS = 9;

export default function validate(
  a: number,
  b: number,
  c: number,
  d: number,
  mats: number,
): string | undefined {
  if ([a, b, c, d].some((leg) => leg < SHORTEST_LEG || leg > LONGEST_LEG))
    return `a leg is from ${SHORTEST_LEG} to ${LONGEST_LEG}`;
  return mats >= 0 && mats <= MAX_MATS ? undefined : `mats is from 0 to ${MAX_MATS}`;
}
