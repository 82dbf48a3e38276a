import type { Check } from "../../harness/challenge/hooks.ts";

type Tile = [row: number, column: number];

const touch = ([y, x]: Tile, [row, column]: Tile) => Math.abs(y - row) <= 1 && Math.abs(x - column) <= 1;
const named = (tile: Tile) => `[${tile.join(", ")}]`;

const check: Check<[floor: number[][]], Tile[]> = ({ input: [floor], output: cats }) => {
  for (const [index, cat] of cats.entries()) {
    if (floor[cat[0]]?.[cat[1]] === undefined) return `rule 1: the cat at ${named(cat)} is off the floor`;
    const rival = cats.slice(0, index).find((other) => touch(cat, other));
    if (rival) return `rule 2: the cats at ${named(rival)} and ${named(cat)} are too close`;
  }
  const tiles = floor.flatMap((line, row) => line.map((_, column): Tile => [row, column]));
  const free = tiles.find((tile) => !cats.some((cat) => touch(cat, tile)));
  return free && `rule 3: there is room for another cat at ${named(free)}`;
};

export default check;
