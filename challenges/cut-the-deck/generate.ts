import type { Generate } from "../../harness/challenge/hooks.ts";

const CARDS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const generate: Generate<[deck: string]> = (random, size) => {
  const pairs = random.int(1, 2 + Math.floor(24 * size));
  return [Array.from({ length: 2 * pairs }, () => random.pick(CARDS)).join("")];
};

export default generate;
