import type { Generate } from "../../harness/challenge/hooks.ts";
import { MAX_LETTERS } from "./validate.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const generate: Generate<[shout: string]> = (random, size) => {
  const length = random.int(1, 8 + Math.round((MAX_LETTERS - 8) * size));
  return [Array.from({ length }, () => random.pick(LETTERS)).join("")];
};

export default generate;
