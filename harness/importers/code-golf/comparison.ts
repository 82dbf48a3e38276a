// code.golf's rules of comparison, as "compare" where that can say them, and otherwise as a checker.

import type { Comparison } from "../../challenge/compare.ts";
import type { Files } from "../../scaffold/files.ts";
import type { Answers } from "./answers.ts";
import type { Hole } from "./holes.ts";

interface Rules {
  compare?: Comparison;
  files?: Files;
  /** For the spec. */
  sentences: string[];
}

/** Whatever comes from the clone is written as JSON, so it stays data. */
function checker(ignoresCase: boolean, delimiter: string | undefined, choices: [string, string[]][]): string {
  return String.raw`// Compares as code.golf does.

const IGNORES_CASE: boolean = ${ignoresCase};
/** What stands between items that may come in any order. */
const DELIMITER: string | null = ${JSON.stringify(delimiter ?? null)};
/** Every right result of each argument that has several. */
const CHOICES = new Map<string | undefined, string[]>([${choices.map((each) => `\n  ${JSON.stringify(each)},`).join("")}
]);

function usualForm(text: string): string {
  const lines = text.split("\n").map((line) => line.replace(/(?<![\t-\r ])[\t-\r ]+$/, ""));
  while (lines.at(-1) === "") lines.pop();
  const trimmed = lines.join("\n");
  const folded = IGNORES_CASE ? trimmed.toLowerCase() : trimmed;
  return DELIMITER === null ? folded : folded.split(DELIMITER).sort().join(DELIMITER);
}

export default ({ input, output, expected }: { input: string[]; output: string; expected: string }) => {
  const right = CHOICES.get(input[0]) ?? [expected];
  return right.map(usualForm).includes(usualForm(output)) ? undefined : "printed a wrong answer";
};
`;
}

export function rulesOf(hole: Hole, answers: Answers): Rules {
  const tests = answers.kind === "tests" ? answers : undefined;
  const ignoresCase = hole["case-fold"] === true || tests?.ignoresCase === true;
  const delimiter = hole["multiset-item-delimiter"] || undefined;
  const choices = [...(tests?.accepted ?? [])].filter(([, results]) => results.length > 1);
  const sentences = [
    ignoresCase && "Letter case is ignored.",
    delimiter && `The ${delimiter === "\n" ? "lines" : "items"} may come in any order.`,
  ].flatMap((sentence) => sentence || []);
  if (choices.length > 0 || (delimiter && (delimiter !== "\n" || ignoresCase)))
    return { files: { "check.ts": checker(ignoresCase, delimiter, choices) }, sentences };
  if (delimiter) return { compare: "unordered", sentences };
  return { compare: ignoresCase ? { ignoreCase: true, exactSpace: true } : undefined, sentences };
}
