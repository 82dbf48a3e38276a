export interface Pattern {
  width: number;
  height: number;
  /** Row after row. A cell that no tile of the floor decides is missing. */
  cells: (string | undefined)[];
}

/** Folds the floor onto one copy of the pattern, unless two different tiles land on the same cell. */
function fittingPattern(rows: string[], width: number, height: number): Pattern | undefined {
  const cells = new Array<string | undefined>(width * height);
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y] ?? "";
    const rowStart = (y % height) * width;
    for (let x = 0; x < row.length; x++) {
      const tile = row[x];
      if (tile === " ") continue;
      const cell = rowStart + (x % width);
      cells[cell] ??= tile;
      if (cells[cell] !== tile) return undefined;
    }
  }
  return { width, height, cells };
}

/** Always ends, because a pattern as large as the floor fits. */
export function smallestPattern(floor: string): Pattern {
  const rows = floor.split("\n");
  const floorWidth = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  for (let area = 1; ; area++) {
    for (let height = 1; height <= rows.length; height++) {
      if (area % height !== 0 || area > floorWidth * height) continue;
      const pattern = fittingPattern(rows, area / height, height);
      if (pattern) return pattern;
    }
  }
}

export default function smallestArea(floor: string): number {
  const { width, height } = smallestPattern(floor);
  return width * height;
}
