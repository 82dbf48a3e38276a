export default function validate(word: string): string | undefined {
  return /^[a-z]{1,30}$/.test(word) ? undefined : "the word must have 1 to 30 lower-case letters";
}
