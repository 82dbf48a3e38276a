import type { Generate } from "../../harness/challenge/hooks.ts";
import { MAX_LETTERS } from "./validate.ts";

/** Half of the words have few different letters, so that neighbours are often equal. */
const generate: Generate<[word: string]> = (random, size) => {
  const letters = random.shuffle([..."abcdefghijklmnopqrstuvwxyz"]).slice(0, random.pick([3, 26]));
  const length = random.int(2, 2 + Math.round(size * (MAX_LETTERS - 2)));
  return [Array.from({ length }, () => random.pick(letters)).join("")];
};

export default generate;
