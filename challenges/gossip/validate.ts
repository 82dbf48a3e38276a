import type { Call } from "./reference.ts";

export const MAX_NEIGHBOURS = 10;
export const MAX_CALLS = 40;

export default function validate(n: number, calls: Call[]): string | undefined {
  if (n < 2 || n > MAX_NEIGHBOURS) return `n is from 2 to ${MAX_NEIGHBOURS}`;
  if (calls.length < 1 || calls.length > MAX_CALLS) return `there must be 1 to ${MAX_CALLS} calls`;
  if (calls.flat().some((neighbour) => neighbour < 0 || neighbour >= n))
    return "a neighbour is from 0 to n - 1";
  return calls.some(([caller, called]) => caller === called) ? "a call is between two neighbours" : undefined;
}
