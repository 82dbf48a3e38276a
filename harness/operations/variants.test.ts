import { expect, test } from "vitest";
import { fuzz, newChallenge, openContest, refute } from "../index.ts";
import { enter, makeContest, writeFiles } from "../testing/contest.ts";
import { luckFiles } from "../testing/luck.ts";
import { entriesIn, rescore } from "../testing/scoring.ts";
import { needLanguage, SANDBOX_MODE } from "../testing/tools.ts";
import { definition, findings, ownContest } from "../testing/verifying.ts";

const FLAWED = "(a,b)=>a+b+(a>1999)*0";

/** The solution is right, and its variant is wrong on large inputs, which only a suite of over one case has. */
async function contestWithFlawedVariant() {
  const root = makeContest({
    ...luckFiles({ random: 1 }),
    "challenges/sum/generate.ts":
      "export default (r, size) => [size > 0 && size < 1 ? 2500 : 1000, r.int(1, 99)];",
    "challenges/sum/variants.ts": 'export default (source) => [source.replace("*0", "")];',
  });
  expect((await enter(root, "ada", "sum", "js", FLAWED)).verdict).toBe("pass");
  return root;
}

test("an offered input that breaks only a variant refutes the entry, for good", async () => {
  const root = await contestWithFlawedVariant();
  expect(await refute(openContest(root), "sum", [2500, 1], { sandbox: SANDBOX_MODE })).toMatchObject({
    broken: ["ada"],
  });
  expect(entriesIn(await rescore(root, { rejudge: true }), "sum")).toEqual([]);
});

test("variants meet the final cases", async () => {
  const root = await contestWithFlawedVariant();
  writeFiles(root, { "contest.json": { closes: new Date().toISOString(), finalCases: 100 } });
  const result = await rescore(root);
  expect(entriesIn(result, "sum")).toEqual([]);
  expect(JSON.stringify(result.changes)).toContain("variant 1 of 1");
});

test("fuzzing reaches the variants", async () => {
  const root = await contestWithFlawedVariant();
  writeFiles(root, { "challenges/sum/generate.ts": "export default (r) => [2500, r.int(1, 99)];" });
  const { entries } = await fuzz(openContest(root), ["sum"], { seconds: 0.1, sandbox: SANDBOX_MODE });
  expect(entries).toMatchObject([{ verdict: "wrong", failure: { variant: { number: 1 } } }]);
});

test.for([
  ["variants", "typescript"],
  ["score", "python"],
])("a new challenge with %s in %s passes verify, which runs that hook", async ([hook, lang]) => {
  await needLanguage(lang);
  const root = makeContest();
  await newChallenge(openContest(root), "own", { hook, lang });
  const sound = await findings(root, "ok");
  expect(
    sound.filter((line) => /^(reference\/|lazy golfer|variants\.ts|score\.py):/.test(line)),
  ).toHaveLength(3);
});

test("verify fails a hook that is random, and one that is misnamed", async () => {
  const root = ownContest({
    ...definition([], "int"),
    "cases.json": [{ expected: 1 }],
    "variants.ts": "export default (source) => [source + Math.random()];",
    "scorer.py": "def score(source, language, size, results):\n  return size",
  });
  expect(await findings(root)).toEqual([
    "scorer.py: is not used. Rename it to score.py, or remove it",
    expect.stringContaining("variants.ts: gave different variants"),
  ]);
});
