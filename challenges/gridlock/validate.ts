export const MAX_SIDE = 6;

export default function validate(rows: string[]): string | undefined {
  if (rows.length < 1 || rows.length > MAX_SIDE) return `there must be 1 to ${MAX_SIDE} rows`;
  if (rows.some((row) => !/^[<>^v.]+$/.test(row) || row.length > MAX_SIDE))
    return `a row is 1 to ${MAX_SIDE} characters, each one of < > ^ v .`;
  return new Set(rows.map((row) => row.length)).size === 1 ? undefined : "the rows must have the same length";
}
