import type { Generate } from "../../harness/challenge/hooks.ts";
import { LONGEST_LEG, MAX_MATS, SHORTEST_LEG } from "./validate.ts";

/** Most gaps are a whole number of mats, and many need just about as many as there are. */
const generate: Generate<[a: number, b: number, c: number, d: number, mats: number]> = (random) => {
  const leg = () => random.int(SHORTEST_LEG, LONGEST_LEG);
  const mats = random.int(0, MAX_MATS);
  const needed = random.bool() ? mats + random.int(0, 1) : random.int(0, mats + 2);
  const gap = random.pick([-3, 3]) * needed + random.pick([-1, 0, 0, 0, 0, 0, 1]);
  for (;;) {
    const [a, b, c] = [leg(), leg(), leg()];
    const d = a + c - b + gap;
    if (d >= SHORTEST_LEG && d <= LONGEST_LEG) return [a, b, c, d, mats];
  }
};

export default generate;
