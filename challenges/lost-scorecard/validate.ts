export type Memory = [rounds: number, best: number, worst: number, total: number];

export const MAX_ROUNDS = 12;
export const LOWEST_SCORE = 60;
export const HIGHEST_SCORE = 120;

/** The other scores may crowd against the best, or against the worst, or make any total in between. */
export function possibleTotals(rounds: number, best: number, worst: number) {
  const crowding = ((rounds - 2) * (rounds - 1)) / 2;
  return { least: (rounds - 1) * best + crowding + worst, most: (rounds - 1) * worst - crowding + best };
}

export default function validate(...[rounds, best, worst, total]: Memory): string | undefined {
  if (rounds < 2 || rounds > MAX_ROUNDS) return `rounds is from 2 to ${MAX_ROUNDS}`;
  if (best < LOWEST_SCORE || worst > HIGHEST_SCORE)
    return `a score is from ${LOWEST_SCORE} to ${HIGHEST_SCORE}`;
  if (worst - best < rounds - 1) return `best and worst leave no room for ${rounds} different scores`;
  const { least, most } = possibleTotals(rounds, best, worst);
  return total >= least && total <= most ? undefined : `the total of such scores is from ${least} to ${most}`;
}
