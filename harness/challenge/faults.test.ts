import { expect, test } from "vitest";
import { HarnessError } from "../errors.ts";
import { judge, makeContest, sumFiles } from "../testing/contest.ts";

test.for([
  [
    "reference.ts",
    'export default () => { throw new Error("oops") }',
    /reference\.ts threw "oops" on the input \[2,3\]/,
  ],
  [
    "reference.ts",
    'export default () => "5"',
    /reference\.ts: on the input \[2,3\], result is "5", but must be int/,
  ],
  ["reference.ts", "export default (a, b) => a * b", /case 1 expects 5, but reference\.ts gives 6/],
  ["reference.ts", "export default (", /challenges\/sum\/reference\.ts:1:\d+: /],
  ["reference.ts", "export const f = 1", /must export a function by default/],
  [
    "generate.ts",
    "export default () => [1]",
    /generate\.ts gave \[1\]: "input" must be a list of 2 arguments/,
  ],
  ["generate.ts", "export default () => { for (;;); }", /generate\.ts did not finish within 5000 ms/],
  ["check.ts", "export default ({ output }) => output.x.y", /check\.ts threw/],
  ["check.ts", "export default () => true", /check\.ts must return a reason as text/],
  ["formats.ts", "export default { odd: {} }", /the format "odd" needs a convert function/],
])("a broken %s is the challenge's fault: %s", async ([file, code, message]) => {
  const root = makeContest({ ...sumFiles({ limits: { caseMs: 1000 } }), [`challenges/sum/${file}`]: code });
  const error = await judge(root, "sum", "js", "(a,b)=>a+b").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(HarnessError);
  expect(error.message).toMatch(message);
});

test("a checker sees the source, and its reason reaches the golfer", async () => {
  const checker = 'export default ({ source }) => source.includes(43) ? "no plus signs" : undefined';
  const root = makeContest({ ...sumFiles(), "challenges/sum/check.ts": checker });
  expect((await judge(root, "sum", "js", "(a,b)=>a+b")).failure.message).toBe("no plus signs");
  expect((await judge(root, "sum", "js", "(a,b)=>a- -b")).verdict).toBe("pass");
});
