import { expect, test } from "vitest";
import { casesOf, judgeOn, upTo } from "../../testing/judged.ts";

const settings = { kind: "sequence", limits: { caseMs: 200, outputKiB: 16 } };
const squares = judgeOn(
  ["int"],
  "int",
  casesOf((n) => n * n, [...upTo(12), [40]]),
  settings,
);

test.for([
  ["js", "n=>n*n", "from-0"],
  ["js", "n=>--n*n", "from-1"],
  ["sh", "echo $[($1-1)**2]", "from-1"],
  ["py", "lambda n:[i*i for i in range(n)]", "first"],
  ["py", "for i in range(int(input())):print(i*i)", "first"],
  ["c", 'f(n){for(int i=0;i<n;i++)printf("%d ",i*i);}', "first"],
  ["py", "lambda n:[i*i for i in range(n+1)]", "0-to-n"],
  ["js", "n=>{for(i=0;i<=n;)print(i*i++)}", "0-to-n"],
  ["py", "i=0\nwhile 1:print(i*i);i+=1", "endless"],
  ["c", 'main(i){for(i=0;;i++)printf("%d,",i*i);}', "endless"],
  ["js", "_=>{for(i=0;;)print(i*i++)}", "endless"],
  ["js", "function*(){for(let i=0;;)yield i*i++}", "endless"],
  ["py", "def f(i=0):\n while 1:yield i*i;i+=1", "endless"],
  ["hs", "main=print$map(^2)[0..]", "endless"],
  ["hs", "map(^2)[0..]", "endless"],
])(".%s %j gives the terms %s", async ([extension, source, terms], context) => {
  expect(await squares(context, extension, source)).toMatchObject({ verdict: "pass", convention: { terms } });
});

test.for([
  ["js", "n=>++n*n", "gave a wrong answer"],
  ["py", "lambda n:[i*i*(i!=2or n<9)for i in range(n)]", "a wrong term at place 2"],
  ["py", "lambda n:[i*i for i in range(n+(n>9))]", "more than the first 10 terms"],
  ["py", "i=0\nwhile 1:print(i*i%99);i+=1", "printed a wrong answer"],
])(".%s %j is wrong: %s", async ([extension, source, message], context) => {
  const failure = { message: expect.stringContaining(message) };
  expect(await squares(context, extension, source)).toMatchObject({ verdict: "wrong", failure });
});

test("a program that stops has not printed the whole sequence", async (context) => {
  const { failure } = await squares(context, "py", "for i in range(99):print(i*i)", { terms: "endless" });
  expect(failure.message).toBe("stopped, though the sequence has no end");
});

test("terms that are text come a line each", async (context) => {
  const rows = judgeOn(
    ["int"],
    "string",
    casesOf((n) => `a ${"b".repeat(n + 1)}`, upTo(5)),
    settings,
  );
  expect((await rows(context, "py", "s='a '\nwhile 1:s+='b';print(s)")).verdict).toBe("pass");
  expect((await rows(context, "py", "print(['a b'+'b'*i for i in range(int(input()))])")).verdict).toBe(
    "pass",
  );
});
