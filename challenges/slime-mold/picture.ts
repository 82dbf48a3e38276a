import type { Draw, Picture } from "../../harness/challenge/hooks.ts";
import { type Cell, cellName, type Input } from "./cell.ts";

const MAX_WIDTH = 80;
const MAX_HEIGHT = 60;
const LEGEND: Picture["legend"] = {
  o: { label: "food", color: "#e0564f" },
  x: { label: "mold", color: "#c79a1e" },
  O: { label: "mold on food", color: "#2f9e6e" },
};

/** Avoids `Math.min(...values)`, which overflows the stack on a long answer. */
function extent(values: number[]): { start: number; length: number } {
  const start = values.reduce((least, value) => Math.min(least, value));
  const end = values.reduce((most, value) => Math.max(most, value));
  return { start, length: end - start + 1 };
}

const draw: Draw<Input, Cell[]> = ([food], mold) => {
  const cells = [...food, ...mold];
  if (cells.length === 0) return [];
  const across = extent(cells.map(([x]) => x));
  const down = extent(cells.map(([, y]) => y));
  if (across.length > MAX_WIDTH || down.length > MAX_HEIGHT) return [];

  const foodNames = new Set(food.map(cellName));
  const moldNames = new Set(mold.map(cellName));
  const symbolAt = (x: number, y: number) => {
    const name = cellName([across.start + x, down.start + y]);
    if (moldNames.has(name)) return foodNames.has(name) ? "O" : "x";
    return foodNames.has(name) ? "o" : " ";
  };
  const rows = Array.from({ length: down.length }, (_, y) =>
    Array.from({ length: across.length }, (_, x) => symbolAt(x, y)).join(""),
  );
  return [{ caption: `The top left cell is ${cellName([across.start, down.start])}`, rows, legend: LEGEND }];
};

export default draw;
