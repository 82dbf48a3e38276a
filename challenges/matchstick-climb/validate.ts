export const MAX_STEPS = 150;

export default function validate(n: number): string | undefined {
  return n >= 0 && n <= MAX_STEPS ? undefined : `n must be from 0 to ${MAX_STEPS}`;
}
