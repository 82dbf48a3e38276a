export const MAX_SQUARES = 30;

export default function validate(n: number): string | undefined {
  return n >= 1 && n <= MAX_SQUARES ? undefined : `n must be from 1 to ${MAX_SQUARES}`;
}
