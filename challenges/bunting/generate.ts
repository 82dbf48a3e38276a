import type { Generate } from "../../harness/challenge/hooks.ts";
import { MAX_LENGTH } from "./validate.ts";

const ON_FLAGS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!!"];

const generate: Generate<[message: string]> = (random, size) => {
  const length = random.int(1, 5 + Math.round((MAX_LENGTH - 5) * size));
  const characters = Array.from({ length }, (_, index) =>
    index > 0 && index < length - 1 && random.bool(0.25) ? " " : random.pick(ON_FLAGS),
  );
  return [characters.join("")];
};

export default generate;
