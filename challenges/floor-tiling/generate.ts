import type { Generate, Random } from "../../harness/challenge/hooks.ts";

const MAX_WIDTH = 7;
const MAX_HEIGHT = 6;
const HOLE_CHANCES = [0, 0.1, 0.2, 0.3];

/** Which columns of each row have a tile, as bits. Each run of tiles touches the row above, so all are connected. */
function randomShape(random: Random, width: number, height: number): number[] {
  const holeChance = random.pick(HOLE_CHANCES);
  const fullRow = (1 << width) - 1;
  const shape: number[] = [];
  let above = 1 << random.int(0, width - 1);
  while (shape.length < height) {
    let open = fullRow;
    for (let holes = Math.round(2 * random.float() * holeChance * width); holes > 0; holes--) {
      open &= ~(1 << random.int(0, width - 1));
    }
    let row = above & open;
    if (row === 0) continue;
    for (let before = 0; before !== row; ) {
      before = row;
      row |= ((row << 1) | (row >> 1)) & open;
    }
    shape.push(row);
    above = row;
  }
  // Upside down, the shape has arms that meet only further down.
  return random.bool() ? shape : shape.reverse();
}

/** Rows of bits too, set for `b`: a random pattern repeated, sometimes with one tile swapped. */
function randomTiles(random: Random, width: number, height: number): number[] {
  const isNoise = random.bool(0.15);
  const patternWidth = isNoise ? width : random.int(1, Math.min(width, 5));
  const patternHeight = isNoise ? height : random.int(1, Math.min(height, 4));
  const tiles: number[] = [];
  for (let y = 0; y < height; y++) {
    let row = tiles[y % patternHeight] ?? random.int(0, (1 << patternWidth) - 1);
    for (let filled = patternWidth; filled < width; filled *= 2) row |= row << filled;
    tiles.push(row & ((1 << width) - 1));
  }
  if (random.bool(0.2)) {
    const y = random.int(0, height - 1);
    tiles[y] = (tiles[y] ?? 0) ^ (1 << random.int(0, width - 1));
  }
  return tiles;
}

function drawFloor(shape: number[], tiles: number[]): string {
  const usedColumns = shape.reduce((columns, row) => columns | row);
  const firstColumn = usedColumns & -usedColumns;
  let floor = "";
  for (let y = 0; y < shape.length; y++) {
    const present = shape[y] ?? 0;
    const isB = tiles[y] ?? 0;
    if (y > 0) floor += "\n";
    for (let column = firstColumn; column <= present; column <<= 1) {
      floor += present & column ? (isB & column ? "b" : "a") : " ";
    }
  }
  return floor;
}

/** The larger of two draws, since tiny floors are few and soon repeat. */
function randomSide(random: Random, longest: number, size: number): number {
  const limit = Math.ceil(longest * (0.5 + size / 2));
  return Math.max(random.int(1, limit), random.int(1, limit));
}

// A row is a bit mask because every check generates a thousand floors before the JIT is warm.
const generate: Generate<[floor: string]> = (random, size) => {
  const width = randomSide(random, MAX_WIDTH, size);
  const height = randomSide(random, MAX_HEIGHT, size);
  return [drawFloor(randomShape(random, width, height), randomTiles(random, width, height))];
};

export default generate;
