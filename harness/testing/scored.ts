import { challengeFiles } from "./contest.ts";

/** A challenge `climb`: any number from the input up passes, and the score is the sum of the results. */
export const climbFiles = (settings = {}) => ({
  ...challengeFiles(
    "climb",
    ["int"],
    "int",
    [
      [[1], 1],
      [[2], 2],
    ],
    { best: "highest", unit: "steps", ...settings },
  ),
  "challenges/climb/check.ts":
    'export default ({ input: [n], output }) => (output >= n ? undefined : "too low");',
  "challenges/climb/score.ts":
    "export default (source, language, size, results) => results.reduce((sum, [, n]) => sum + n, 0);",
});
