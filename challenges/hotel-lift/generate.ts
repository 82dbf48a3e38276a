import type { Generate } from "../../harness/challenge/hooks.ts";
import { FLOORS, MAX_STOPS } from "./validate.ts";

const NEXT_TO_A_GAP = [-1, 1, 12, 14];

const generate: Generate<[stops: number[]]> = (random, size) => {
  const length = random.int(1, 3 + Math.round((MAX_STOPS - 3) * size));
  return [Array.from({ length }, () => random.pick(random.bool(0.25) ? NEXT_TO_A_GAP : FLOORS))];
};

export default generate;
