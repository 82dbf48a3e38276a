const MATCHES_BY_DIGIT = [6, 2, 5, 5, 4, 5, 6, 3, 7, 6];

function matchesIn(number: number): number {
  return [...String(number)].reduce((total, digit) => total + (MATCHES_BY_DIGIT[Number(digit)] ?? 0), 0);
}

export default function climb(steps: number): number {
  let number = 0;
  for (let step = 0; step < steps; step++) number += matchesIn(number);
  return number;
}
