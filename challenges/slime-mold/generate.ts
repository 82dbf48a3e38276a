import type { Generate, Random } from "../../harness/challenge/hooks.ts";
import type { Cell, Input } from "./cell.ts";
import { MAX_FOOD } from "./validate.ts";

// No larger than the fixed cases, so that a slow but right answer to those stays right.
const MAX_SIDE = 16;

function scatter(random: Random, food: Cell[], count: number, side: number): Cell[] {
  while (food.length < Math.min(count, side * side)) {
    const x = random.int(0, side - 1);
    const y = random.int(0, side - 1);
    if (!food.some((cell) => cell[0] === x && cell[1] === y)) food.push([x, y]);
  }
  return food;
}

/** A closed square wall with food inside, which a mold can only leave by eating its way out. */
function walledIn(random: Random, wallSide: number, side: number): Cell[] {
  const last = wallSide - 1;
  const corner = random.int(0, side - wallSide);
  const food: Cell[] = [[corner + random.int(1, last - 1), corner + random.int(1, last - 1)]];
  for (let step = 0; step < last; step++) {
    food.push(
      [corner + step, corner],
      [corner + last, corner + step],
      [corner + last - step, corner + last],
      [corner, corner + last - step],
    );
  }
  return food;
}

function randomFood(random: Random, size: number): Cell[] {
  const count = random.int(1, Math.round(4 + size * (MAX_FOOD - 4)));
  const side = random.int(3, Math.round(5 + size * (MAX_SIDE - 5)));
  if (random.bool(0.75)) return scatter(random, [], count, side);
  const wallSide = random.int(3, 5);
  const roomySide = Math.max(side, wallSide + 2);
  const walled = walledIn(random, wallSide, roomySide);
  return scatter(random, walled, Math.min(walled.length + random.int(0, 4), MAX_FOOD), roomySide);
}

const generate: Generate<Input> = (random, size) => {
  const left = random.int(-10, 4);
  const top = random.int(-5, 0);
  const food = random.shuffle(randomFood(random, size)).map((cell): Cell => [left + cell[0], top + cell[1]]);
  return [food, random.bool(0.15) ? food.length : random.int(0, food.length)];
};

export default generate;
