const MAX_SIDE = 11;
const MAX_AREA = 42;

function isOneShape(rows: string[]): boolean {
  const unvisited = rows.map((row) => [...row].map((tile) => tile !== " "));
  function visit(x: number, y: number): void {
    const row = unvisited[y];
    if (!row?.[x]) return;
    row[x] = false;
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
  }
  visit(unvisited[0]?.indexOf(true) ?? 0, 0);
  return !unvisited.flat().includes(true);
}

export default function validate(floor: string): string | undefined {
  const rows = floor.split("\n");
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE))
    return `a floor is at most ${MAX_SIDE} wide and ${MAX_SIDE} high`;
  if (rows.some((row) => row.length * rows.length > MAX_AREA))
    return `a floor's width times its height is at most ${MAX_AREA}`;
  if (!rows.every((row) => /^[ab ]*[ab]$/.test(row))) return "a row is a, b and spaces, and ends in a tile";
  if (rows.every((row) => row.startsWith(" "))) return "some row must start with a tile";
  return isOneShape(rows) ? undefined : "the tiles must be connected side to side";
}
