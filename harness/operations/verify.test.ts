import { expect, test } from "vitest";
import { challengeIds } from "../challenge/challenge.ts";
import { openContest, verify } from "../index.ts";
import { makeContest, REPOSITORY, sumFiles, writeFiles } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

const lacksFounding = (await lacksLanguage("py")) || (await lacksLanguage("c"));

async function failures(root, options) {
  const { challenges } = await verify(openContest(root), ["sum"], options);
  return challenges[0].findings.flatMap(({ status, subject, detail }) =>
    status === "failed" ? `${subject}: ${detail}` : [],
  );
}

test.skipIf(lacksFounding).for(challengeIds({ root: REPOSITORY }))("%s is proven", async (id) => {
  const { findings } = (await verify(openContest(REPOSITORY), [id])).challenges[0];
  expect(findings.filter(({ status }) => status !== "ok")).toEqual([]);
  expect(findings.filter(({ subject }) => subject.startsWith("wrong/")).length).toBeGreaterThanOrEqual(3);
});

test.for([
  ["wrong/right.js", "(a,b)=>a+b", /^wrong\/right\.js: passes/],
  ["reference.js", "(a,b)=>a-b", /^reference\.js: wrong on/],
  ["reference.ts", "export default (a, b) => a * b", /case 1 expects 5/],
  ["generate.ts", "export default () => [Math.floor(Math.random() * 99), 1]", /different inputs on two runs/],
  ["check.ts", "export default () => undefined", /accepts the junk answer 0 on every case/],
  ["check.ts", 'export default () => "no"', /rejects the right answer/],
  [
    "check.ts",
    'export default ({ output, expected }) => output === expected ? undefined : "x".repeat(output)',
    /check\.ts threw/,
  ],
])("verify finds a bad %s: %s", async ([name, content, message]) => {
  const found = await failures(makeContest({ ...sumFiles(), [`challenges/sum/${name}`]: content }));
  expect(found[0]).toMatch(message);
});

test("a pinned challenge cannot drift unnoticed", async () => {
  const root = makeContest(sumFiles());
  expect(await failures(root, { update: true })).toEqual([]);
  writeFiles(root, { "challenges/sum/reference.ts": "export default (a, b) => a - -b" });
  expect(await failures(root)).toEqual([expect.stringContaining("differs from reference/sum/par.js")]);
  expect(await failures(root, { update: true })).toEqual([]);
  writeFiles(root, {
    "challenges/sum/cases.json": [{ input: [1, 1] }, { input: [2, 2] }, { input: [3, 3] }],
  });
  expect(await failures(root)).toEqual([expect.stringContaining("the answer to case 1 differs")]);
});
