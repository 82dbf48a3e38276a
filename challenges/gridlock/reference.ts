interface Car {
  x: number;
  y: number;
  facing: string;
}

function isInTheWay(other: Car, { x, y, facing }: Car): boolean {
  if (facing === "<") return other.y === y && other.x < x;
  if (facing === ">") return other.y === y && other.x > x;
  if (facing === "^") return other.x === x && other.y < y;
  return other.x === x && other.y > y;
}

function stuckAmong(cars: Car[]): Car[] {
  const waiting = cars.filter((car) => cars.some((other) => isInTheWay(other, car)));
  return waiting.length === cars.length ? cars : stuckAmong(waiting);
}

export default function countStuck(rows: string[]): number {
  const cars = rows.flatMap((row, y) =>
    [...row].flatMap((facing, x) => (facing === "." ? [] : { x, y, facing })),
  );
  return stuckAmong(cars).length;
}
