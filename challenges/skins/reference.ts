export type Pair = [first: number, second: number];

export default function skinsWon(holes: Pair[]): Pair {
  const won: Pair = [0, 0];
  let pot = 0;
  for (const [first, second] of holes) {
    pot++;
    if (first === second) continue;
    won[first < second ? 0 : 1] += pot;
    pot = 0;
  }
  return won;
}
