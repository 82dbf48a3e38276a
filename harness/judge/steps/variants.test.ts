import { expect, test } from "vitest";
import { judge } from "../../testing/contest.ts";
import { judgeOn } from "../../testing/judged.ts";
import { needLanguage } from "../../testing/tools.ts";
import { definition, ownContest } from "../../testing/verifying.ts";

const DOUBLES = [
  [[2], 4],
  [[5], 10],
];
const listing = (variants) => ({ "challenges/c/variants.ts": `export default (source) => ${variants};` });
const doubling = (variants, settings, files) =>
  judgeOn(["int"], "int", DOUBLES, settings, { ...listing(variants), ...files });

test("each variant finds its own convention, in its own language", async (context) => {
  await needLanguage("python");
  const judged = doubling('["print(2*readline())", { source: "lambda n:n+n", language: "python" }]');
  expect(await judged(context, "js", "n=>n*2")).toMatchObject({ verdict: "pass", variants: 2 });
});

test("the report names the first variant that failed, with its source", async (context) => {
  const judged = doubling('[source, { source: "n=>n*n", note: "squared" }, "("]');
  expect(await judged(context, "js", "n=>n*2")).toMatchObject({
    verdict: "wrong",
    failure: {
      message: "variant 2 of 3 (squared): gave a wrong answer",
      variant: { number: 2, source: "n=>n*n" },
      input: [5],
      actual: 25,
    },
  });
});

test("a variant that fails a hidden case is named, and the case is not shown", async (context) => {
  const hidden = { "challenges/c/hidden.json": [{ input: [31337], expected: 62674 }] };
  const report = await doubling('["n=>n<9?n*2:null[n]"]', {}, hidden)(context, "js", "n=>n*2");
  expect(report.failure.message).toBe("variant 1 of 1: failed a hidden case");
  expect(JSON.stringify(report)).not.toMatch(/31337|62674/);
});

test("a variant that must fail may crash or hang, and may not pass", async (context) => {
  const variants = '["(", "n=>{for(;;);}", "n=>n+n"].map((source) => ({ source, fails: true }))';
  const report = await doubling(variants, { limits: { caseMs: 100 } })(context, "js", "n=>n*2");
  expect([report.verdict, report.failure.message]).toEqual(["wrong", "variant 3 of 3: passes, but must not"]);
});

test("a variant may have its own answer, where the one case is implied", async () => {
  await needLanguage("python");
  const root = ownContest({
    ...definition([], "string"),
    "reference.ts": 'export default () => "stop";',
    "variants.py": 'def variants(source, language):\n  return [{"source": source[::-1], "expected": "pots"}]',
  });
  expect((await judge(root, "own", "js", '_=>"stop"//"stop">=_')).verdict).toBe("pass");
  expect((await judge(root, "own", "js", '_=>"stop"//"pots">=_')).failure).toMatchObject({
    expected: "pots",
    actual: "stop",
  });
});

test("a variant's language that is not installed is the machine's fault, even if it must fail", async (context) => {
  const absent = { extension: "abs", command: ["no-such-tool", "{source}"] };
  const judged = doubling(
    '[{ source, language: "absent", fails: true }]',
    {},
    { "contest.json": { extraLanguages: { absent } } },
  );
  await expect(judged(context, "js", "n=>n*2")).rejects.toMatchObject({ blame: "machine" });
});
