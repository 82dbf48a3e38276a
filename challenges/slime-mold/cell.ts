export type Cell = [x: number, y: number];
export type Input = [food: Cell[], n: number];

/** Serves as a map key too: text stays exact where packing two coordinates into a number would not. */
export function cellName(cell: Cell): string {
  return `(${cell[0]},${cell[1]})`;
}
