import type { Score } from "../../harness/challenge/hooks.ts";

type Tile = [row: number, column: number];

const score: Score<[floor: number[][]], Tile[]> = (_source, _language, _size, results) =>
  results
    .flatMap(([[floor], cats]) => cats.map(([row, column]) => floor[row]?.[column] ?? 0))
    .reduce((sum, sunbeams) => sum + sunbeams, 0);

export default score;
