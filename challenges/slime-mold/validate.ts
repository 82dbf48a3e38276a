import { type Cell, cellName } from "./cell.ts";

export const MAX_FOOD = 18;

const isInBounds = ([x, y]: Cell) => x >= -10 && x <= 20 && y >= -5 && y <= 15;

export default function validate(food: Cell[], n: number): string | undefined {
  if (food.length > MAX_FOOD) return `there are at most ${MAX_FOOD} cells of food`;
  if (!food.every(isInBounds)) return "food has x from -10 to 20, and y from -5 to 15";
  if (new Set(food.map(cellName)).size < food.length) return "no cell of food may be listed twice";
  return n >= 0 && n <= food.length ? undefined : "n is from 0 to the length of food";
}
