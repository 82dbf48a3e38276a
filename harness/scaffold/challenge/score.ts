/** The number to rank by. `size` is the counted bytes, and `results` has [input, output] for each written case. */
export default function score(source: string, _language: string, _size: number, _results: unknown[]): number {
  return new Set(source).size;
}
