import { expect, test } from "vitest";
import { challengeFiles, judge, makeContest, writeFiles } from "../testing/contest.ts";
import { shrunk } from "../testing/shrinking.ts";

const NUMBER = "r.int(1, 3e6)";

test.for([
  ["a number", ["int"], NUMBER, "n=>n==7777?0:n*2", [7777]],
  ["a number's neighbour", ["int"], NUMBER, "n=>n>7776&n<7778?0:n*2", [7777]],
  ["a pair", ["int", "int"], `${NUMBER}, ${NUMBER}`, "(a,b)=>a==70&b==90?0:a+b", [70, 90]],
  ["a string", ["string"], `"a".repeat(r.int(1, 9))`, 's=>s=="golf"?0:s.length', ["golf"]],
])("a branch on %s that random cases never reach is kept", async ([, types, drawn, source, input]) => {
  const root = makeContest({
    ...challengeFiles("rare", types, "int", [], { random: 5000 }),
    "challenges/rare/reference.ts": `export default ${source};`,
    "challenges/rare/generate.ts": `export default (r) => [${drawn}];`,
  });
  const report = await shrunk(root, "rare", "javascript", source, { variants: 150 });
  writeFiles(root, { "challenges/rare/cases.json": [{ input, expected: 0 }] });
  expect((await judge(root, "rare", "js", report.source)).verdict, report.source).toBe("pass");
});

test("an input that the reference refuses does not hold the search back", async () => {
  const root = makeContest({
    ...challengeFiles("double", ["int"], "int", [[[1], 2]], { random: 5000 }),
    "challenges/double/reference.ts":
      "export default (n) => { if (n > 500) throw new Error('too large'); return 2 * n; };",
    "challenges/double/generate.ts": "export default (r) => [r.int(1, 500)];",
  });
  const report = await shrunk(root, "double", "javascript", "n=>n==777?0:n*2", { variants: 150 });
  expect(report.bytes).toBe(6);
});
