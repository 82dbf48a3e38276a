import type { Generate } from "../../harness/challenge/hooks.ts";
import { HIGHEST_SCORE, LOWEST_SCORE, MAX_ROUNDS, type Memory, possibleTotals } from "./validate.ts";

/** Many totals are near an end of their range, where few lists are right. */
const generate: Generate<Memory> = (random, size) => {
  const rounds = random.int(2, 5 + Math.round((MAX_ROUNDS - 5) * size));
  const span = random.int(rounds - 1, random.bool(0.3) ? rounds + 2 : HIGHEST_SCORE - LOWEST_SCORE);
  const best = random.int(LOWEST_SCORE, HIGHEST_SCORE - span);
  const { least, most } = possibleTotals(rounds, best, best + span);
  const slack = random.int(0, random.bool(0.3) ? Math.min(rounds, most - least) : most - least);
  return [rounds, best, best + span, random.bool() ? least + slack : most - slack];
};

export default generate;
