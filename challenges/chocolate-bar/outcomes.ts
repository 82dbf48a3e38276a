/** A longer bar has too many ways to break for each to be seen often. */
const MAX_LISTED = 6;

function waysToBreak(squares: number): number[][] {
  if (squares === 0) return [[]];
  const firstPieces = Array.from({ length: squares }, (_, at) => squares - at);
  return firstPieces.flatMap((first) => waysToBreak(squares - first).map((rest) => [first, ...rest]));
}

export default function outcomes(n: number): number[][] | null {
  return n <= MAX_LISTED ? waysToBreak(n) : null;
}
