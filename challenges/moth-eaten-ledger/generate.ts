import type { Generate } from "../../harness/challenge/hooks.ts";

const generate: Generate<[pence: number]> = (random, size) => [
  random.int(0, Math.floor(10 ** (2 + 4 * size))),
];

export default generate;
