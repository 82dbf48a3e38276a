import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GOLF, golf } from "../testing/command.ts";
import { challengeFiles, makeContest, sumFiles } from "../testing/contest.ts";
import { lacksCommand } from "../testing/tools.ts";
import { shellLine, splitWords } from "../text/shell.ts";

const printing = (source) =>
  makeContest({ ...challengeFiles("text", [], "string", [[[], "a\nb"]]), "a.js": source });

test.for([
  ["a CR for a newline", 'write("a\\rb")', "+ a\\rb"],
  ["a leading space", 'write("a\\n b")', "+ ·b"],
  ["the byte FF", "require('fs').writeSync(1,Buffer.from([255]))", "+ \\xFF"],
  ["terminal escapes", 'console.error("\\x1b]0;x\\x07");write("\\x1b[2J\\x9b")', "+ \\x1B[2J\\u{9B}"],
])("%s is wrong, and visible in the diff", async ([, source, line]) => {
  const root = printing(source);
  const { status, stdout } = await golf(root, ["check", "text", "a.js"]);
  expect(status).toBe(1);
  expect(stdout).toContain(line);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect((await golf(root, ["check", "text", "a.js", "--json"])).json).toMatchObject({
    verdict: "wrong",
    failure: { expected: "a\nb" },
  });
});

test.for([
  ["99 of 100 inputs", "(a,b)=>b==7?console.error('seven')||0:a+b", /stderr +seven/],
  ["the first calls only", "n=0;(a,b)=>n++>50?0:a+b", /must be reusable/],
])(
  "a solution that is right on %s is wrong, and the replay command fails the same way",
  async ([, source, detail]) => {
    const root = makeContest({ ...sumFiles({ random: 3000 }), "my answer.js": source });
    const { stdout } = await golf(root, ["check", "sum", "my answer.js"]);
    expect(stdout).toMatch(/^wrong/);
    expect(stdout).toMatch(detail);
    const replay = splitWords(/replay +golf (.*)/.exec(stdout)[1]);
    expect((await golf(root, replay)).stdout).toBe(stdout);
  },
);

test("a bigint is shown as a number, and text of digits keeps its quotes", async () => {
  const big = "12345678901234567890";
  const cases = [[[[big], "7"], big]];
  const root = makeContest({
    ...challengeFiles("big", ["bigint[]", "string"], "bigint", cases),
    "a.js": "([a],b)=>a+1n",
  });
  const { stdout } = await golf(root, ["check", "big", "a.js"]);
  expect(stdout).toMatch(`input     [${big}],"7"\n`);
  expect(stdout).toMatch(`expected  ${big}\n  actual    12345678901234567891\n`);
  const tried = await golf(root, ["check", "big", "a.js", "--try", '[[5],"7"]']);
  expect(tried.stdout).toMatch('input     [5],"7"\n  returned  6\n');
});

test.for([
  ["bigint", "12", "(s,n)=>s.repeat(Number(n%5n))+1", '12,"7"', '"7",12'],
  ["bytes", "AP8=", "(s,n)=>s.repeat(n.length)+1", '"<00 ff>","7"', '"7","<00 ff>"'],
])("rearranged arguments show %s as the input does", async ([type, value, source, input, received]) => {
  const files = challengeFiles("mix", [type, "string"], "string", [[[value, "7"], "77"]], { io: "flexible" });
  const root = makeContest({ ...files, "a.js": source });
  const { stdout } = await golf(root, ["check", "mix", "a.js", "--order", "2,1"]);
  expect(stdout).toMatch(`input     ${input}\n  received  ${received}\n`);
});

test("the failing input is the smallest found", async () => {
  const root = makeContest({
    ...sumFiles(),
    "challenges/sum/generate.ts": "export default (_, size) => [Math.round(199 * size), 0]",
    "a.js": "(a,b)=>a>40?0:a+b",
  });
  expect((await golf(root, ["check", "sum", "a.js", "--json"])).json.failure).toMatchObject({
    input: [41, 0],
    expected: 41,
    actual: 0,
  });
});

test.skipIf(process.platform !== "linux" || lacksCommand("script"))(
  "a terminal gets colour, unless NO_COLOR is set",
  () => {
    const root = printing('write("a\\nb")');
    const line = shellLine([process.execPath, GOLF, "check", "text", join(root, "a.js"), "--root", root]);
    const onTerminal = (NO_COLOR) =>
      execFileSync("script", ["-qec", line, "/dev/null"], {
        env: { ...process.env, TERM: "xterm", NO_COLOR },
      });
    expect(onTerminal("").includes("\x1b[32m")).toBe(true);
    expect(onTerminal("1").includes("\x1b[32m")).toBe(false);
  },
);

test("--time reports speed against the reference, as information", async () => {
  const { json } = await golf(makeContest({ ...sumFiles(), "a.js": "a=>b=>a+b" }), [
    "check",
    "sum",
    "a.js",
    "--time",
    "--json",
  ]);
  expect(json).toMatchObject({
    verdict: "pass",
    timing: { solutionMs: expect.any(Number), referenceMs: expect.any(Number) },
  });
});
