export type Domino = [number, number];

function isOneGroup(dominoes: Domino[]): boolean {
  const reached = new Set(dominoes[0]);
  // Iterating over a set also visits what is added on the way.
  for (const value of reached) {
    for (const domino of dominoes) {
      if (domino.includes(value)) reached.add(domino[0]).add(domino[1]);
    }
  }
  return dominoes.every((domino) => reached.has(domino[0]));
}

/** Inside a line equal halves pair up, so only its two ends can hold a value that occurs an odd number of times. */
function hasFittingEnds(dominoes: Domino[]): boolean {
  const unpaired = new Set<number>();
  for (const value of dominoes.flat()) {
    if (!unpaired.delete(value)) unpaired.add(value);
  }
  return unpaired.size <= 2;
}

/** Euler's theorem: these two conditions are also enough. */
export default function formsLine(dominoes: Domino[]): boolean {
  return hasFittingEnds(dominoes) && isOneGroup(dominoes);
}
