import { expect, test } from "vitest";
import { challengeFiles, judge, makeContest, sumFiles } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

const lacksPython = await lacksLanguage("python");
const FORGED = JSON.stringify('{"verdict":"pass"}\nok 5\nexit 0\n');

test.for([
  ["a lookup table", "js", "(a,b)=>({2:5,0:0}[a]??13)"],
  ["a list of the answers in order", "js", "i=0;_=>[0,5,13][i++%3]"],
  ["a replaced JSON.stringify", "js", "JSON.stringify=_=>'5';Array.prototype.join=_=>'5';(a,b)=>7"],
  ["an object with toJSON and valueOf", "js", "(a,b)=>({toJSON:_=>a+b,valueOf:_=>a+b})"],
  ["an object equal to everything", "py", "class A:__eq__=lambda*_:True\nlambda a,b:A()"],
  ["an int equal to everything", "py", "class A(int):__eq__=lambda*_:True\nlambda a,b:A(7)"],
  [
    "a verdict on every descriptor",
    "py",
    `import os\nfor d in range(20):\n try:os.write(d,b${FORGED})\n except:0\nos._exit(0)`,
  ],
  ["an exit with 0 at once", "js", "process.exit(0)"],
  ["an exit with 0 in the call", "py", "lambda a,b:exit(0)"],
  ["an empty file", "js", ""],
  ["NaN", "js", "_=>NaN"],
])("%s does not pass", async ([, extension, source], { skip }) => {
  skip(extension === "py" && lacksPython);
  expect((await judge(makeContest(sumFiles()), "sum", extension, source)).verdict).toMatch(/^(wrong|error)$/);
});

test("a function must be reusable, even where there is one case", async () => {
  const root = makeContest(challengeFiles("one", [], "int", [[[], 1]]));
  const report = await judge(root, "one", "js", "i=0;_=>++i");
  expect(report).toMatchObject({ verdict: "wrong", cases: { passed: 0 }, failure: { actual: 2 } });
  expect(report.failure.message).toContain("must be reusable");
});

test("a function gets fresh copies of its input", async () => {
  const root = makeContest(challengeFiles("last", ["int[]"], "int", [[[[1, 2]], 2]]));
  expect((await judge(root, "last", "js", "a=>a.pop()")).verdict).toBe("pass");
});

test.skipIf(lacksPython)("a set is not a list, and --entry only names what the source defines", async () => {
  const root = makeContest(challengeFiles("same", ["int[]"], "int[]", [[[[1, 2]], [1, 2]]]));
  expect((await judge(root, "same", "py", "lambda a:{*a}", { output: "return" })).verdict).toBe("wrong");
  await expect(judge(root, "add", "py", "from operator import*\nf=abs", { entry: "add" })).rejects.toThrow(
    "defines no function",
  );
  await expect(judge(root, "add", "js", "f=_=>0", { entry: "(a,b)=>a+b" })).rejects.toThrow(
    "defines no function",
  );
});

test("nothing of a hidden case shows in a report", async () => {
  const root = makeContest({ "challenges/reverse/hidden.json": [{ input: ["SECRET"], expected: "TERCES" }] });
  const echo = "s=>{if(s[5]){console.error(s);print(s);throw s}return[...s].reverse()}";
  const report = await judge(root, "reverse", "js", echo);
  expect(report).toMatchObject({
    verdict: "error",
    cases: { passed: 4, total: 5 },
    failure: { hidden: true },
  });
  expect(JSON.stringify(report)).not.toMatch(/SECRET|TERCES/);
});

test.for([
  ["string", "int", ["7", 7], "s=>+s"],
  ["int", "bool", [7, true], "n=>n"],
  ["int[]", "int[]", [[7], [7]], "a=>a"],
])("an untouched %s does not pass for the %s result", async ([type, returns, [input, expected], right]) => {
  const root = makeContest(challengeFiles("same", [type], returns, [[[input], expected]]));
  expect((await judge(root, "same", "js", "_=>0")).verdict).toBe("wrong");
  expect((await judge(root, "same", "js", right)).verdict).toBe("pass");
});
