import type { Generate } from "../../harness/challenge/hooks.ts";

const generate: Generate<[floor: number[][]]> = (random, size) => {
  const side = random.int(2, 4) + Math.round(3 * size);
  return [Array.from({ length: side }, () => Array.from({ length: side }, () => random.int(1, 9)))];
};

export default generate;
