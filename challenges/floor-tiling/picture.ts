import type { Draw, Picture } from "../../harness/challenge/hooks.ts";
import { smallestPattern } from "./reference.ts";

const TILES: Picture["legend"] = {
  a: { label: "tile a", color: "#3b8fd9" },
  b: { label: "tile b", color: "#d9822b" },
};
const UNDECIDED: Picture["legend"] = { "?": { label: "either tile", color: "#8a8f98" } };

const draw: Draw<[floor: string], number> = ([floor]) => {
  const { width, height, cells } = smallestPattern(floor);
  const tiles = Array.from(cells, (tile) => tile ?? "?").join("");
  return [
    { caption: "The floor", rows: floor.split("\n"), legend: TILES },
    {
      caption: `A smallest pattern, ${width}×${height}`,
      rows: Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width)),
      legend: tiles.includes("?") ? { ...TILES, ...UNDECIDED } : TILES,
    },
  ];
};

export default draw;
