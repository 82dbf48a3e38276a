// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are solutions, with placeholders of their own
import { expect, test } from "vitest";
import { casesOf, judgeOn, upTo } from "../../testing/judged.ts";

const settings = { kind: "batch" };
const doubles = judgeOn(
  ["int"],
  "int",
  casesOf((n) => 2 * n, upTo(250)),
  settings,
);
const stairs = judgeOn(
  ["string"],
  "string",
  casesOf((s) => [...s].join("\n"), [["ab"], ["c"], ["d e"]]),
  settings,
);

test.for([
  ["py", "import sys\nfor a in sys.argv[1:]:print(int(a)*2)", "argv"],
  ["js", "for(a of arguments)print(a*2)", "argv"],
  ["sh", "for a;{ echo $[a*2];}", "argv"],
  ["jq", ".*2", "stdin-lines"],
  ["awk", "{print$1*2}", "stdin-lines"],
])(".%s %j answers many cases in a run", async ([extension, source, input], context) => {
  const report = await doubles(context, extension, source);
  expect(report).toMatchObject({ verdict: "pass", convention: { input }, cases: { passed: 250 } });
});

test("a result may take several lines, and a case several values", async (context) => {
  expect((await stairs(context, "js", "for(a of arguments)for(c of a)print(c)")).verdict).toBe("pass");
  const sums = judgeOn(
    ["int", "int"],
    "int",
    [
      [[1, 2], 3],
      [[4, 5], 9],
    ],
    settings,
  );
  expect((await sums(context, "sh", "for a;{ echo $[${a/ /+}];}")).verdict).toBe("pass");
});

test.for([
  ["sh", "echo $[$1*2]"],
  ["sh", "for a;{ echo $[a*2];};echo 0"],
  ["py", "lambda n:n*2"],
  ["c", "f(n){return n*2;}"],
])(".%s %j is wrong", async ([extension, source], context) => {
  expect((await doubles(context, extension, source)).verdict).toBe("wrong");
});

test("the failing case is named, with the arguments of a run that shows it", async (context) => {
  const { failure } = await doubles(context, "js", "for(a of arguments)print(a%200*2)");
  expect(failure).toMatchObject({
    input: [200],
    actual: 0,
    received: { argv: expect.arrayContaining(["200"]) },
  });
});

const evens = judgeOn(
  ["int"],
  "string",
  casesOf((n) => (n % 2 ? "" : `${n}`), upTo(40)),
  settings,
);

test("a program may print only some of its inputs, and is shown the one that it should have left out", async (context) => {
  expect((await evens(context, "js", "for(a of arguments)a%2||print(a)")).verdict).toBe("pass");
  const { failure } = await evens(context, "js", "for(a of arguments)a%2&&a-37||print(a)");
  expect(failure).toMatchObject({ input: [37], expected: "", actual: "37" });
});

test("a separator stands between the results", async (context) => {
  const cases = casesOf((s) => [...s].join("\n"), [["ab"], ["c"], ["def"]]);
  const spaced = judgeOn(["string"], "string", cases, { ...settings, separator: "\n\n" });
  expect((await spaced(context, "js", "for(a of arguments){for(c of a)print(c);print()}")).verdict).toBe(
    "pass",
  );
  expect((await spaced(context, "js", "for(a of arguments)for(c of a)print(c)")).verdict).toBe("wrong");
});

test("only a batch has a separator", async (context) => {
  const plain = judgeOn(["int"], "int", [[[1], 1]], { separator: "," });
  await expect(plain(context, "js", "n=>n")).rejects.toThrow('"kind": "batch"');
});
