type Tile = [row: number, column: number];

/** Each cat takes the sunniest tile that is left. That keeps the rules, and is seldom the best. */
export default function seatCats(floor: number[][]): Tile[] {
  const tiles = floor.flatMap((line, row) => line.map((sun, column) => ({ sun, row, column })));
  const cats: Tile[] = [];
  for (const { row, column } of tiles.sort((a, b) => b.sun - a.sun)) {
    const isCrowded = cats.some(([y, x]) => Math.abs(y - row) <= 1 && Math.abs(x - column) <= 1);
    if (!isCrowded) cats.push([row, column]);
  }
  return cats;
}
