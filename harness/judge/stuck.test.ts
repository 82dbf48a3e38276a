import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

const cases = Array.from({ length: 30 }, (_, n) => [[n], n]);
const files = challengeFiles("same", ["int"], "int", cases, { limits: { caseMs: 2000 } });

test.for([
  ["at once", "n=>{for(;;);}", "Still running on [0]"],
  ["late", "n=>{for(;n==23;);return n}", "Still running on [23]"],
])("a function that hangs %s is shown with its input before the verdict", async ([, source, line]) => {
  const { stderr, stdout } = await golf(makeContest({ ...files, "a.js": source }), ["check", "same", "a.js"]);
  expect(stderr).toContain(line);
  expect(stdout).toContain("(caseMs)");
});

test("a hidden input is not shown", async () => {
  const root = makeContest({ ...files, "challenges/same/hidden.json": [{ input: [77], expected: 77 }] });
  const told = [];
  const options = { onStuck: (input) => told.push(input) };
  expect((await judge(root, "same", "js", "n=>{for(;n>70;);return n}", options)).verdict).toBe("timeout");
  expect(told).not.toContainEqual([77]);
});

test.skipIf(await lacksLanguage("ruby"))("a program that hangs is told once, by its input", async () => {
  const root = makeContest(challengeFiles("same", ["int"], "int", cases, { limits: { caseMs: 600 } }));
  const told = [];
  const options = { onStuck: (input) => told.push(input) };
  expect((await judge(root, "same", "rb", "gets;loop{}\n", options)).verdict).toBe("timeout");
  expect(told).toEqual([[0]]);
});
