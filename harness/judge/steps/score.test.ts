import { expect, test } from "vitest";
import { judge } from "../../testing/contest.ts";
import { needLanguage } from "../../testing/tools.ts";
import { definition, ownContest } from "../../testing/verifying.ts";

const scoredBy = (files) =>
  ownContest({
    ...definition(["int"], "int"),
    "cases.json": [{ input: [2] }, { input: [3] }],
    "hidden.json": [{ input: [4] }],
    "generate.ts": "export default (random) => [random.int(5, 9)];",
    "check.ts": 'export default ({ input, output }) => (output >= input[0] ? undefined : "too small");',
    ...files,
  });

test("a score gets the source, its size, and the solution's own results on the written cases", async () => {
  await needLanguage("python");
  const root = scoredBy({
    "score.py": [
      "def score(source, language, size, results):",
      '  assert (source, language, results) == ("n=>n*n", "javascript", [([2], 4), ([3], 9), ([4], 16)])',
      "  return size / 4",
    ].join("\n"),
  });
  expect(await judge(root, "own", "js", "n=>n*n")).toMatchObject({ verdict: "pass", score: 1.5 });
  expect((await judge(root, "own", "js", "n=>0")).score).toBeUndefined();
});

test.for([
  ["NaN", "gave NaN"],
  ['"3"', 'gave "3"'],
  ["null.x", "threw"],
])("a score of %s is the organiser's fault", async ([score, message]) => {
  const root = scoredBy({ "score.ts": `export default (source) => ${score};` });
  await expect(judge(root, "own", "js", "n=>n")).rejects.toMatchObject({
    blame: "organiser",
    message: expect.stringContaining(message),
  });
});
