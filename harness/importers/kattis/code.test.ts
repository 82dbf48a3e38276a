import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { judge } from "../../testing/contest.ts";
import { importFiles } from "../../testing/imports.ts";
import { lacksLanguage, needCommand } from "../../testing/tools.ts";

// Print any two positive numbers with this sum.
const SPLITS = {
  "problem.yaml": "problem_format_version: 2025-09\nlimits: { time_limit: 0.1 }\nconstants: { least: 1 }",
  "data/sample/1.in": "5\n",
  "data/sample/1.ans": "2 3\n",
  "data/secret/1.in": "20\n",
  "data/secret/1.ans": "10 10\n",
};

const PYTHON = String.raw`"""Says "why" in \files.""" ; import re, sys
def reject(why):
    open(sys.argv[3] + "judgemessage.txt", "w").write(why)
    sys.exit(43)
pair = re.fullmatch(r"(\d+) (\d+)\n", sys.stdin.read()) or reject("no pair")
a, b = map(int, pair.groups())
if min(a, b) < int((sys.argv[4:] or [{{least}}])[-1]): reject("too small")
if a + b != int(open(sys.argv[1]).read()): reject("wrong sum")
sys.exit(42)  # "`;

const C = `#include "verdicts.h"
int main(int count, char **args) {
  long a, b, x, y;
  if (fscanf(fopen(args[2], "r"), "%ld %ld", &x, &y) != 2) return 1;
  return scanf("%ld %ld", &a, &b) == 2 && a >= {{least}} && b >= {{least}} && a + b == x + y ? YES : NO;
}`;
const HEADER = "#include <stdio.h>\nenum { YES = 42, NO };";

// The checker that runs a validator is in Python.
const lacksPython = await lacksLanguage("python");

const verdictOf = async (root, source) => (await judge(root, "new", "py", source)).verdict;

test.skipIf(lacksPython).for([
  ["Python", { "output_validator/any.py": PYTHON }],
  ["C", { "output_validator/main.c": C, "output_validator/verdicts.h": HEADER }],
  ["C++", { "output_validator/sums/main.cc": C, "output_validator/sums/verdicts.h": HEADER }],
  ["a script", { "output_validator/run": 'exec python3 lib/v.py "$@"', "output_validator/lib/v.py": PYTHON }],
])("a validator in %s judges the answers", async ([name, files]) => {
  if (name.startsWith("C")) needCommand(name === "C" ? "cc" : "c++");
  const { root, said } = await importFiles("kattis", { ...SPLITS, ...files });
  expect(said).not.toContain("validator");
  expect(await verdictOf(root, "print(1,int(input())-1)")).toBe("pass");
  expect(await verdictOf(root, "print(0,input())")).toBe("wrong");
});

test.skipIf(lacksPython)("a validator gets each case's arguments, and its message is shown", async () => {
  const { root } = await importFiles("kattis", {
    ...SPLITS,
    "problem.yaml": "validation: custom\nvalidator_flags: '1'",
    "output_validators/sums/any.py": PYTHON.replace("{{least}}", "0"),
    "data/secret/testdata.yaml": "output_validator_flags: '9'",
  });
  expect((await judge(root, "new", "py", "print(0,input())")).failure.message).toContain("too small");
  expect(await verdictOf(root, "print(1,int(input())-1)")).toBe("wrong");
  expect(await verdictOf(root, "n=int(input());print(n-n//2,n//2)")).toBe("pass");
});

test.skipIf(lacksPython)(
  "an .ans file that is only a hint reaches the validator, and is not shown as an answer",
  async () => {
    needCommand("cc");
    const { root, read } = await importFiles("kattis", {
      ...SPLITS,
      "data/sample/1.ans": "5 0\n",
      "output_validator/main.c": C,
      "output_validator/verdicts.h": HEADER,
    });
    expect(read("cases")).toEqual([{ input: ["5"], note: "sample/1" }]);
    expect(await verdictOf(root, "print(1,int(input())-1)")).toBe("pass");
  },
);

test.skipIf(lacksPython).for([
  [{ "output_validator/Check.java": "" }, "Python, C or C++"],
  [{ "output_validator/broken.c": "int main( {" }, "did not build"],
  [{ "output_validator/silent.py": "" }, "exited with 0, not 42 or 43"],
])("a validator that cannot run is left out, with the reason: %j", async ([files, reason]) => {
  if (reason === "did not build") needCommand("cc");
  const { root, said } = await importFiles("kattis", { ...SPLITS, ...files });
  expect(said).toContain(reason);
  expect(await verdictOf(root, "n=int(input());print(n//2,n-n//2)")).toBe("pass");
});

test.skipIf(lacksPython || (await lacksLanguage("ruby")))(
  "submissions become references and wrong solutions, and the rest are named",
  async () => {
    const { root, said, warnings } = await importFiles("kattis", {
      ...SPLITS,
      "output_validator/any.py": PYTHON,
      "submissions/accepted/a.py": "print({{least}}, int(input()) - {{least}})",
      "submissions/accepted/b.py": "print(2, int(input()) - 2)",
      "submissions/accepted/boxed/main.rb": 'puts "1 #{gets.to_i - 1}"',
      "submissions/accepted/mistaken.py": "print(2, 3)",
      "submissions/accepted/parts/a.py": "",
      "submissions/accepted/parts/b.py": "",
      "submissions/accepted/strange.xyz": "",
      "submissions/run_time_error/late.py": "print(1, int(input()) - 1); 1 / 0",
      "submissions/time_limit_exceeded/slow.py": "while True: pass",
      "submissions/wrong_answer/zero.py": "print(0, input())",
    });
    const filesIn = (folder) => readdirSync(join(root, "challenges/new", folder));
    expect(filesIn(".").filter((name) => name.startsWith("reference"))).toEqual([
      "reference.py",
      "reference.rb",
    ]);
    expect(filesIn("wrong")).toEqual(["time_limit_exceeded-slow.py", "wrong_answer-zero.py"]);
    for (const line of [
      /b.py: it passes/,
      /parts: .*one file/,
      /no language for .xyz/,
      /late.py: it passes here/,
    ])
      expect(said).toMatch(line);
    expect(warnings).toEqual([expect.stringMatching(/mistaken.py should pass, but gets wrong/)]);
  },
);
