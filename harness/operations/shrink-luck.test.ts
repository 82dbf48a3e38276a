import { expect, test } from "vitest";
import { challengeFiles, judge, makeContest, sumFiles } from "../testing/contest.ts";
import { shrunk } from "../testing/shrinking.ts";

/** Of 25,000 inputs, one has an answer of its own. */
const rareContest = () =>
  makeContest({
    ...challengeFiles("rare", ["int"], "int", [
      [[1], 1],
      [[2], 2],
    ]),
    "challenges/rare/reference.ts": "export default (n: number) => (n === 24321 ? 0 : n);",
    "challenges/rare/generate.ts": "export const all = () => Array.from({ length: 25000 }, (_, n) => [n]);",
  });

test("a branch that one input in 25,000 needs is kept", async () => {
  const root = rareContest();
  const source = "n => { if (n === 24321) return 0; return n; }";
  const report = await shrunk(root, "rare", "javascript", source, { variants: 30 });
  expect(report.bytes).toBeLessThan(25);
  expect((await judge(root, "rare", "js", report.source)).verdict).toBe("pass");
});

test("a source that is wrong on such an input is refused, and the input is named", async () => {
  await expect(shrunk(rareContest(), "rare", "javascript", "n => n")).rejects.toThrow("on the input [24321]");
});

test("with no generator, only rules that keep the meaning are applied", async () => {
  const source = "(left, right) => { if (left === 777) return 0; return left + right; }";
  const report = await shrunk(makeContest(), "add", "javascript", source);
  expect(report.source).toBe("(a,b)=>{if(a===777)return 0;return a+b}");
  expect(report.notices).toEqual([expect.stringContaining("only rules that keep the meaning")]);
});

test("no variant meets a hidden case, so what only they need is lost", async () => {
  const root = makeContest({
    ...sumFiles({ random: 2000 }),
    "challenges/sum/reference.ts": "export default (a: number, b: number) => (a === 5000 ? 0 : a + b);",
    "challenges/sum/hidden.json": [{ input: [5000, 1], expected: 0 }],
  });
  const report = await shrunk(root, "sum", "javascript", "(a,b)=>a-50*100?a+b:0", { variants: 30 });
  expect(report.source).not.toMatch(/50|5e3/);
});
