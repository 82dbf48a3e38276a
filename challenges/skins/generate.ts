import type { Generate } from "../../harness/challenge/hooks.ts";
import type { Pair } from "./reference.ts";
import { MAX_HOLES, MAX_STROKES } from "./validate.ts";

const generate: Generate<[holes: Pair[]]> = (random, size) => {
  const length = random.int(1, 4 + Math.round((MAX_HOLES - 4) * size));
  const tieChance = random.pick([0.1, 0.4, 0.7]);
  const holes = Array.from({ length }, (): Pair => {
    const first = random.int(1, MAX_STROKES);
    return [first, random.bool(tieChance) ? first : random.int(1, MAX_STROKES)];
  });
  return [holes];
};

export default generate;
