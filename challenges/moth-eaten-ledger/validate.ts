export default function validate(pence: number): string | undefined {
  return pence >= 0 && pence <= 1_000_000 ? undefined : "there must be 0 to 1,000,000 pence";
}
