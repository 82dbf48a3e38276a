import { expect, test } from "vitest";
import { loadChallenge } from "../contest/challenges.ts";
import { challengeFingerprint } from "../contest/fingerprint.ts";
import { openContest } from "../index.ts";
import { definition, ownContest } from "../testing/verifying.ts";
import { hookFilesOf } from "./code-files.ts";
import { unusedHookFiles } from "./not-hooks.ts";

const challengeWith = (files, settings) =>
  loadChallenge(openContest(ownContest({ ...definition(["int"], "int", settings), ...files })), "own");

test.for([
  ["variants.py", "def variants(source, language):\n  return []"],
  ["variants.py", "variants = lambda s, l: [s]"],
  ["variants.ts", "export default (s: string, l: string) => [s];"],
  ["variants.ts", "const all: Variants = (source) => [source];\nexport default all;"],
  ["variants.js", "function variants(source) { return [] }"],
  ["variants.rb", "def variants source, language\n  []\nend"],
  [
    "score.ts",
    "export function score(a: string, b: string, c: number, d: [number[], number][]) { return c }",
  ],
  ["score.py", "def score(\n    source,\n    language,\n    size,\n    results,\n):\n  return 1"],
  ["score.pl", "sub score { length shift }"],
  ["score.c", "double score(char *source, char *language, int size) { return size; }"],
  ["score.hs", "score source _ _ _ = length source"],
])("%s is a hook where challenge.json has no version: %j", ([name, code]) => {
  expect(hookFilesOf(challengeWith({ [name]: code }))).toEqual([name]);
});

test.for([
  ["score.py", "import sys\nscore = 0\nprint(score)"],
  ["score.py", "def score(word):\n  return len(word)"],
  ["outcomes.py", "def outcomes(n):\n  return [n]"],
  ["variants.rb", "puts 1"],
])("an older challenge's own %s changes nothing, and is not overlooked: %j", ([name, code]) => {
  const challenge = challengeWith({ [name]: code }, { version: 2 });
  expect(hookFilesOf(challenge)).toEqual([]);
  expect(challengeFingerprint(challenge)).toBe(challengeFingerprint(challengeWith({}, { version: 2 })));
  expect(unusedHookFiles(challenge)).toMatchObject([{ name }]);
});

test("a helper of the reference is no hook, until version 3 says so", () => {
  const files = {
    "variants.ts": "export default (source: string, target: string) => [source + target];",
    "reference.ts": 'import variants from "./variants.ts";\nexport default variants;',
  };
  const [older, newer] = [2, 3].map((version) => challengeWith(files, { version }));
  expect([hookFilesOf(older), unusedHookFiles(older), hookFilesOf(newer)]).toEqual([[], [], ["variants.ts"]]);
  expect(challengeFingerprint(newer)).not.toBe(challengeFingerprint(older));
});

test("an edit of a hook changes the fingerprint", () => {
  const [before, after] = [1, 2].map((n) => challengeWith({ "score.py": `score = lambda *all: ${n}` }));
  expect(challengeFingerprint(after)).not.toBe(challengeFingerprint(before));
});
