import type { Check } from "../../harness/challenge/hooks.ts";

const check: Check<[n: number], number[]> = ({ input: [n], output }) => {
  if (output.some((piece) => piece < 1)) return "gave a piece with no squares";
  const total = output.reduce((sum, piece) => sum + piece, 0);
  return total === n ? undefined : `gave pieces that add up to ${total}, not ${n}`;
};

export default check;
