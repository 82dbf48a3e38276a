import { join } from "node:path";
import { expect, test } from "vitest";
import { judge, tempFolder, writeFiles } from "../../testing/contest.ts";
import { lacksLanguage, lacksSandbox } from "../../testing/tools.ts";
import { definition, ownContest } from "../../testing/verifying.ts";

const lacksPython = await lacksLanguage("py");
const SUM = {
  ...definition(["int", "int"], "int"),
  "cases.json": [
    { input: [2, 3], expected: 5 },
    { input: [4, 9], expected: 13 },
  ],
  "reference.ts": "export default (a, b) => a - -b",
};

test.skipIf(lacksPython || (await lacksLanguage("c"))).for([
  [
    "check.py",
    `def check(input, output, expected, source, language, flags):
    if "+" in source + flags: return f"a plus in {language}"
    if output != expected: return "wrong"`,
  ],
  [
    "check.ts",
    `export default ({ output, expected, source, language, flags }) =>
      source.includes(43) || flags.includes("+") ? "a plus in " + language : output === expected ? undefined : "wrong"`,
  ],
])("%s sees the language and the flags", async ([name, code]) => {
  const root = ownContest({ ...SUM, [name]: code });
  const { failure } = await judge(root, "own", "c", "f(a,b){return a P b;}", { flags: "-DP=+" });
  expect(failure.message).toBe("a plus in c");
  expect((await judge(root, "own", "c", "f(a,b){return a- -b;}")).verdict).toBe("pass");
});

test.skipIf(lacksPython).for([
  ["check.py", "def helper(*_): pass", /check\.py defines no function named check/],
  ["check.py", "def check(i, o, e): return o == e", /check\.py must return a reason as text/],
  ["check.py", "def check(o): pass", /check\.py does not fit its arguments/],
  [
    "generate.py",
    "def generate(seed, size): return seed",
    /generate\.py must give the list of arguments\. It gave \d+/,
  ],
  ["generate.py", "def generate(seed, size): return [1]", /generate\.py gave \[1\]: .* 2 arguments/],
  ["generate.py", "def generate(seed, size): return [1, 0.5]", /result\[1\] is 0.5, but must be int/],
  ["generate.awk", "{ print }", /generate\.awk must be a function/],
])("a broken %s is the challenge's fault: %s", async ([name, code, message]) => {
  const settings = { ...SUM["challenge.json"], version: 2 };
  const root = ownContest({ ...SUM, "challenge.json": settings, [name]: code });
  const error = await judge(root, "own", "js", "(a,b)=>a+b").catch((thrown) => thrown);
  expect([error.blame, error.message]).toEqual(["organiser", expect.stringMatching(message)]);
});

test.skipIf(lacksPython || lacksSandbox)("challenge code is in the sandbox unless that is off", async () => {
  const file = join(writeFiles(tempFolder(), { seen: "" }), "seen");
  const root = ownContest({
    ...SUM,
    "check.py": `import os\ndef check(i, o, e): return str(os.path.exists("${file}"))`,
  });
  const seenWith = async (sandbox) =>
    (await judge(root, "own", "js", "(a,b)=>a+b", { sandbox })).failure.message;
  expect([await seenWith("off"), await seenWith("required")]).toEqual(["True", "False"]);
});
