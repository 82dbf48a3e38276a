import type { Generate, Random } from "../../harness/challenge/hooks.ts";
import { MAX_BRIDGES } from "./validate.ts";

function randomBank(random: Random, roads: number): string {
  if (roads === 0) return "";
  const inside = random.int(0, roads - 1);
  return `(${randomBank(random, inside)})${randomBank(random, roads - 1 - inside)}`;
}

const generate: Generate<[north: string, south: string]> = (random, size) => {
  const roads = random.int(2, 5) + Math.round((MAX_BRIDGES / 2 - 5) * size);
  return [randomBank(random, roads), randomBank(random, roads)];
};

export default generate;
