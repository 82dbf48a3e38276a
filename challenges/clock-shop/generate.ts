import type { Generate } from "../../harness/challenge/hooks.ts";
import type { Clock } from "./reference.ts";
import { MAX_CLOCKS } from "./validate.ts";

/** The clocks lie within a few hours of each other, or all round the dial. */
const generate: Generate<[clocks: Clock[]]> = (random, size) => {
  const length = random.int(2, 4 + Math.round((MAX_CLOCKS - 4) * size));
  const firstHour = random.int(0, 11);
  const spread = random.pick([2, 6, 11, 11]);
  const clock = (): Clock => [((firstHour + random.int(0, spread)) % 12) + 1, random.int(0, 59)];
  return [Array.from({ length }, clock)];
};

export default generate;
