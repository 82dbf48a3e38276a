import type { Generate } from "../../harness/challenge/hooks.ts";
import type { Call } from "./reference.ts";
import { MAX_CALLS, MAX_NEIGHBOURS } from "./validate.ts";

/** Random calls take about n²/3 to tell anyone everything. Near that many, the answers vary most. */
const generate: Generate<[n: number, calls: Call[]]> = (random, size) => {
  const n = random.int(3, 5 + Math.round((MAX_NEIGHBOURS - 5) * size));
  const length = Math.min(random.int(n - 1, Math.ceil((n * n) / 2)), MAX_CALLS);
  const calls = Array.from({ length }, (): Call => {
    const caller = random.int(0, n - 1);
    return [caller, (caller + random.int(1, n - 1)) % n];
  });
  return [n, calls];
};

export default generate;
