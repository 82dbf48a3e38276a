const MAX_VALUE = 6;

/** The smaller value comes first, so each domino has one representation. */
export type Domino = readonly [smaller: number, larger: number];

export function cons_domino(a: number, b: number): Domino {
  return a <= b ? [a, b] : [b, a];
}

export function val_inf([smaller]: Domino): number {
  return smaller;
}

export function val_sup([, larger]: Domino): number {
  return larger;
}

export function points_domino([smaller, larger]: Domino): number {
  return smaller + larger;
}

export function prem_domino(points: number): Domino {
  const larger = Math.min(points, MAX_VALUE);
  return [points - larger, larger];
}

export function suiv_domino([smaller, larger]: Domino): Domino {
  const endsItsRow = larger - smaller < 2;
  return endsItsRow ? prem_domino(smaller + larger + 1) : [smaller + 1, larger - 1];
}

export function compte_domino(points: number): number {
  return Math.floor(points / 2) - val_inf(prem_domino(points)) + 1;
}

export function chainable2(first: Domino, second: Domino): boolean {
  return first.some((value) => second.includes(value));
}

function fitsBetween([smaller, larger]: Domino, left: Domino, right: Domino): boolean {
  return (
    (left.includes(smaller) && right.includes(larger)) || (left.includes(larger) && right.includes(smaller))
  );
}

export function chainable3(first: Domino, second: Domino, third: Domino): boolean {
  return (
    fitsBetween(first, second, third) ||
    fitsBetween(second, first, third) ||
    fitsBetween(third, first, second)
  );
}
