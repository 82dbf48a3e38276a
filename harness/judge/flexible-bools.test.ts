import { expect, test } from "vitest";
import { casesOf, judgeOn, upTo } from "../testing/judged.ts";

const isEven = (io, inputs = upTo(12)) =>
  judgeOn(
    ["int"],
    "bool",
    casesOf((n) => n % 2 === 0, inputs),
    { io },
  );

test.for([
  ["js", "n=>n%2", { output: "return", truth: "inverted" }],
  ["js", "n=>n%2?'odd':'even'", { output: "return", truth: "consistent" }],
  ["py", "print('eo'[int(input())%2])", { output: "stdout", truth: "consistent" }],
  ["sed", "/[13579]$/d", { output: "stdout", truth: "printed" }],
  ["sed", "/[02468]$/d", { output: "stdout", truth: "silent" }],
  ["js", "n=>n%2&&x", { output: "return", truth: "returns" }],
  ["py", "lambda n:1/(n%2)", { output: "return", truth: "throws" }],
  ["c", "f(n){if(n%2)exit(1);}", { output: "return", truth: "returns" }],
  ["sh", "exit $[$1%2]", { output: "exit" }],
  ["py", "1/(int(input())%2)", { output: "exit", truth: "inverted" }],
  ["c", 'main(n){scanf("%d",&n);return n%2;}', { output: "exit" }],
])(".%s %s passes only under flexible", async ([extension, source, convention], context) => {
  expect(await isEven("flexible")(context, extension, source)).toMatchObject({ verdict: "pass", convention });
  expect((await isEven("standard")(context, extension, source)).verdict).not.toBe("pass");
});

test.for([
  ["js", "n=>1"],
  ["js", "n=>n"],
  ["js", "n=>{}"],
  ["js", "n=>x"],
  ["js", "n=>n%3+1"],
  ["sed", ""],
  ["sh", "exit 1"],
])("the lazy answer .%s %j fails", async ([extension, source], context) => {
  expect((await isEven("flexible")(context, extension, source)).verdict).not.toBe("pass");
});

test("a loose reading needs cases that could expose it", async (context) => {
  expect((await isEven("flexible", [[2], [4], [6]])(context, "js", "n=>0")).verdict).toBe("wrong");
  expect((await isEven("flexible", [[2], [3]])(context, "js", "n=>n")).verdict).toBe("wrong");
});

test("throwing is no answer where a case expects an error", async (context) => {
  const cases = [
    ...casesOf((n) => n % 2 === 0, upTo(12)).map(([input, expected]) => ({ input, expected })),
    { input: [-1], error: true },
  ];
  const judged = judgeOn(
    ["int"],
    "bool",
    [],
    { io: "flexible" },
    { "challenges/c/cases.json": JSON.stringify(cases) },
  );
  expect((await judged(context, "js", "n=>n%2?x:1")).verdict).not.toBe("pass");
  expect((await judged(context, "js", "n=>n<0?x:n%2<1")).verdict).toBe("pass");
});

test("a plainly wrong answer is explained plainly, and a nearly right one in its own terms", async (context) => {
  const plain = await isEven("flexible")(context, "js", "n=>true");
  expect([plain.convention.truth, plain.failure.input, plain.failure.actual]).toEqual([undefined, [1], true]);
  const nearly = await isEven("flexible")(context, "js", "n=>n>10||n%2<1?'even':'odd'");
  expect(nearly).toMatchObject({
    convention: { truth: "consistent" },
    failure: { input: [11], actual: "even" },
  });
});
