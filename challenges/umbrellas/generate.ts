import type { Generate } from "../../harness/challenge/hooks.ts";
import { MAX_WALKS } from "./validate.ts";

const RAIN_CHANCES = [0.2, 0.5, 0.8];

/** Mornings and evenings each have a climate of their own, so that umbrellas often pile up in one place. */
const generate: Generate<[weather: string]> = (random, size) => {
  const length = random.int(1, 8) + Math.round((MAX_WALKS - 8) * size);
  const [morning, evening] = [random.pick(RAIN_CHANCES), random.pick(RAIN_CHANCES)];
  const walks = Array.from({ length }, (_, walk) => (random.bool(walk % 2 ? evening : morning) ? "W" : "D"));
  return [walks.join("")];
};

export default generate;
