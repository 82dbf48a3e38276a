// The sample random challenge: a die with n sides.

import type { Files } from "./files.ts";

export const RANDOM_SPEC = `Given \`n\`, from 1 to 20, roll a die with \`n\` sides: give a whole number from 1 to \`n\`.

Each number must be as likely as any other.
`;

export const RANDOM_CASES = [{ input: [6] }, { input: [1] }, { input: [20] }];

const REFERENCE = "A readable solution. Its size is par, and golf verify judges it like any other.";
const OUTCOMES = "Every allowed result for these arguments. One that is listed twice is twice as likely.";

/** By the extension of the challenge's code. */
const REFERENCES: Record<string, string> = {
  ts: `/** ${REFERENCE} */
export default function roll(n: number): number {
  return 1 + Math.floor(Math.random() * n);
}`,
  py: `# ${REFERENCE}\nimport random\n\n\ndef solve(n):\n    return random.randint(1, n)`,
  rb: `# ${REFERENCE}\ndef solve(n)\n  rand(1..n)\nend`,
  pl: `# ${REFERENCE}\nsub solve {\n    my ($n) = @_;\n    return 1 + int rand $n;\n}`,
  php: `<?php\n// ${REFERENCE}\nfunction solve(int $n): int\n{\n    return random_int(1, $n);\n}`,
  lua: `-- ${REFERENCE}\nfunction solve(n)\n  return math.random(n)\nend`,
  c: `// ${REFERENCE}\n#include <stdlib.h>\n\nint solve(int n) {\n  return 1 + rand() % n;\n}`,
  java: `// ${REFERENCE}\nint solve(int n) {\n  return 1 + (int) (Math.random() * n);\n}`,
  hs: `-- ${REFERENCE}
import System.IO

main = do
  n <- readLn
  bytes <- hGetContents =<< openBinaryFile "/dev/urandom" ReadMode
  print (1 + foldl (\\number byte -> 256 * number + fromEnum byte) 0 (take 6 bytes) \`mod\` n)`,
};

const OUTCOME_FILES = {
  ts: `/** ${OUTCOMES} */
export default function outcomes(n: number): number[] {
  return Array.from({ length: n }, (_, side) => side + 1);
}
`,
  py: `# ${OUTCOMES}\ndef outcomes(n):\n    return list(range(1, n + 1))\n`,
};

/** Its outcomes are in Python if its reference is, and otherwise in TypeScript. */
export function randomCode(extension: string): Files {
  const hookExtension = extension === "py" ? "py" : "ts";
  return {
    [`reference.${extension}`]: `${REFERENCES[extension]}\n`,
    [`outcomes.${hookExtension}`]: OUTCOME_FILES[hookExtension],
    "wrong/rounds-to-nearest.js":
      "// Each end comes up half as often as it should.\nn=>Math.round(Math.random()*(n-1))+1\n",
  };
}
