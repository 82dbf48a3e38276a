import { expect, test } from "vitest";
import { judgeOn } from "../testing/judged.ts";
import { lacksCommand } from "../testing/tools.ts";

const root = judgeOn(
  ["int"],
  "int",
  [],
  { limits: { caseMs: 300 } },
  {
    "challenges/c/cases.json": [
      { input: [9], expected: 3 },
      { input: [-1], error: true },
      { input: [16], expected: 4 },
    ],
  },
);

test.for([
  ["py", "from math import*\nf=isqrt"],
  ["py", "import math;print(math.isqrt(int(input())))"],
  ["js", "n=>n<0?x:n**.5"],
  ["sh", "(($1>0))&&dc -e$1vp"],
  ["c", "f(n){n<0&&(abort(),0);return sqrt(n);}"],
])(".%s %s fails where it should", async ([extension, source], context) => {
  context.skip(source.includes("dc ") && lacksCommand("dc"));
  expect((await root(context, extension, source)).verdict).toBe("pass");
});

test.for([
  ["js", "n=>Math.abs(n)**.5", "wrong", "should have thrown an error"],
  ["py", "print(int(abs(int(input()))**.5))", "wrong", "should have exited with a failure"],
  ["js", "n=>{while(n<0);return n**.5}", "timeout", "caseMs"],
])(".%s %s does not", async ([extension, source, verdict, message], context) => {
  expect(await root(context, extension, source)).toMatchObject({
    verdict,
    failure: { input: [-1], expectsError: true, message: expect.stringContaining(message) },
  });
});

test("a call that does not fit is no error of the function's", async (context) => {
  const always = judgeOn(
    ["int"],
    "int",
    [],
    {},
    { "challenges/c/cases.json": [{ input: [1], error: true }] },
  );
  expect((await always(context, "py", "lambda a,b:0", { kind: "function" })).verdict).toBe("error");
});
