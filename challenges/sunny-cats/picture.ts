import type { Draw } from "../../harness/challenge/hooks.ts";

const LEGEND = {
  ".": { label: "1 to 3 sunbeams", color: "#fdf3c8" },
  "+": { label: "4 to 6", color: "#f9dc6b" },
  "*": { label: "7 to 9", color: "#f2ae1c" },
  C: { label: "cat", color: "#4a4453" },
};

const draw: Draw<[floor: number[][]], [row: number, column: number][]> = ([floor], cats) => {
  const shade = (sun: number) => ".+*".charAt((sun - 1) / 3);
  const hasCat = (row: number, column: number) => cats.some(([y, x]) => y === row && x === column);
  const rows = floor.map((line, row) => line.map((sun, column) => (hasCat(row, column) ? "C" : shade(sun))));
  return [{ rows: rows.map((line) => line.join("")), legend: LEGEND }];
};

export default draw;
