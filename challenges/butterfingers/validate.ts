export const MAX_LETTERS = 12;

export default function validate(word: string): string | undefined {
  const isFine = /^[a-z]{2,}$/.test(word) && word.length <= MAX_LETTERS;
  return isFine ? undefined : `word must have 2 to ${MAX_LETTERS} lowercase letters`;
}
