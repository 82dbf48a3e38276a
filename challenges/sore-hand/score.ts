import type { Score } from "../../harness/challenge/hooks.ts";

const score: Score<[word: string], number> = (source, _language, size) => {
  // Flags are counted in the size, and could hold the code that the source avoids.
  const flagBytes = Math.max(0, size - new TextEncoder().encode(source).length);
  const leftLetters = source.match(/[qwertasdfgzxcvb]/gi)?.length ?? 0;
  const penalty = 2 * (leftLetters + flagBytes);
  const aches = penalty > 0 ? size + penalty : size * 0.75;
  return flagBytes > 0 || /\d/.test(source) ? aches : aches - 10;
};

export default score;
