const pick = (count: number) => Math.floor(Math.random() * count);

/** A swap at the last letter, or of two equal letters, changes nothing, so it tries again. */
export default function mistype(word: string): string {
  const at = pick(word.length);
  const [letter, next] = [word.charAt(at), word.charAt(at + 1)];
  const slips = [next, letter + letter + next, next + letter];
  const typo = word.slice(0, at) + slips[pick(slips.length)] + word.slice(at + 2);
  return typo === word ? mistype(word) : typo;
}
