import type { Check } from "../../harness/challenge/hooks.ts";
import type { Memory } from "./validate.ts";

const check: Check<Memory, number[]> = ({ input: [rounds, best, worst, total], output: scores }) => {
  if (scores.length !== rounds) return `rule 1: the number of scores is ${scores.length}, not ${rounds}`;
  const repeated = scores.find((score, index) => scores.indexOf(score) < index);
  if (repeated !== undefined) return `rule 2: ${repeated} is listed more than once`;
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  if (lowest !== best) return `rule 3: the lowest score is ${lowest}, not ${best}`;
  if (highest !== worst) return `rule 3: the highest score is ${highest}, not ${worst}`;
  const sum = scores.reduce((sum, score) => sum + score);
  return sum === total ? undefined : `rule 4: the scores add up to ${sum}, not ${total}`;
};

export default check;
