/** For each bridge, the bridge at the other end of its road on this bank. */
function roadsOf(bank: string): number[] {
  const otherEnd: number[] = [];
  const open: number[] = [];
  for (const [bridge, bracket] of [...bank].entries()) {
    if (bracket === "(") {
      open.push(bridge);
    } else {
      const start = open.pop() as number;
      otherEnd[start] = bridge;
      otherEnd[bridge] = start;
    }
  }
  return otherEnd;
}

export default function countRings(north: string, south: string): number {
  const banks = [roadsOf(north), roadsOf(south)];
  const visited = new Set<number>();
  function driveFrom(bridge: number): void {
    if (visited.has(bridge)) return;
    visited.add(bridge);
    for (const otherEnd of banks) driveFrom(otherEnd[bridge] as number);
  }
  let rings = 0;
  for (let bridge = 0; bridge < north.length; bridge++) {
    if (!visited.has(bridge)) rings++;
    driveFrom(bridge);
  }
  return rings;
}
