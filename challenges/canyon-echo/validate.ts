export const MAX_LETTERS = 40;

export default function validate(shout: string): string | undefined {
  const isShout = /^[A-Z]+$/.test(shout) && shout.length <= MAX_LETTERS;
  return isShout ? undefined : `a shout is 1 to ${MAX_LETTERS} capital letters`;
}
