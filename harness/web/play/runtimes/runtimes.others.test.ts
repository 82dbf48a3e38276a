// What the runtimes must do beyond running the shipped solutions, in both browsers.
import { expect, test } from "vitest";
import { challengeFiles, sumFiles, tempFolder, writeFiles } from "../../../testing/contest.ts";
import { BROWSERS, hostPlayable, judgeIn } from "../../../testing/play.ts";
import { startTab } from "../../../testing/tabs.ts";
import { lacksCommand } from "../../../testing/tools.ts";

const terms = [0, 1, 4, 9, 16].map((term, index) => [[index], term]);
const FILES = {
  "contest.json": { sources: "public" },
  ...sumFiles({ random: 20, limits: { memoryMiB: 128, outputKiB: 16 } }),
  ...challengeFiles("squares", ["int"], "int", terms, { kind: "sequence", limits: { caseMs: 2000 } }),
  ...challengeFiles("dot", [], "image", [[[], "P1 2 1 10"]]),
  ...challengeFiles("both", [], "int", [[[], 7]]),
  "challenges/both/variants.py":
    'def variants(source, language): return [{"source": source, "language": each} for each in ("python", "ruby")]',
  ...challengeFiles("spawning", [], "int", [[[], 7]]),
  "challenges/spawning/check.py": 'import subprocess\ndef check(*_): subprocess.run("true")',
  ...challengeFiles("scored", [], "int", [[[], 7]]),
  "challenges/scored/score.c": "double score(char *source) { return 1; }",
};
const PNG_PRINTER = `import struct, sys, zlib
chunk = lambda name, data: struct.pack(">I", len(data)) + name + data + bytes(4)
header = chunk(b"IHDR", struct.pack(">II5B", 2, 1, 8, 0, 0, 0, 0))
sys.stdout.buffer.write(b"\\x89PNG\\r\\n\\x1a\\n" + header + chunk(b"IDAT", zlib.compress(bytes([0, 0, 255]))))`;

const ROWS = [
  ["sum", "javascript", "let g=a=>a,f=(a,b)=>g(a)+b", "pass"],
  ["sum", "javascript", '"use strict";const f=async(a,b)=>a+b', "pass"],
  ["sum", "javascript", "(name,b)=>(self=String=JSON=b,name+self)", "pass"],
  ["sum", "javascript", "print(readline()- -readline()+(this.n|0)+([].n|0));n=Array.prototype.n=1", "pass"],
  ["sum", "javascript", "const[a,b]=arguments;setTimeout(_=>console.log(a- -b))", "pass"],
  [
    "sum",
    "javascript",
    'process.stdin.on("data",d=>console.log(eval(String(d).trim().replace(/\\s/,"+ "))))',
    "pass",
  ],
  ["sum", "javascript", "process.exit(3)", "error"],
  ["sum", "javascript", "f=a=>f(a)+1", "error"],
  ["sum", "javascript", "a=>{", "compile-error"],
  [
    "sum",
    "python",
    "import math\nprint(sum(map(int,open(0).read().split()))+hasattr(math,'n'));math.n=1",
    "pass",
  ],
  ["sum", "python", "import sys\nprint(sum(map(int,sys.argv[1:])));exit()", "pass"],
  ["sum", "python", "f=lambda a,b,n=20000:n and f(a,b,n-1)or a+b", "pass"],
  ["sum", "python", "f=lambda a,b:sum(map(f,[a],[b]))", "error"],
  ["sum", "python", "lambda a,b:len([0]*10**8)", "memory-limit"],
  ["sum", "python", "while 1:print(1)", "output-limit"],
  ["sum", "python", "import js\nlambda a,b:a+b", "error"],
  ["sum", "python", "def f(a:", "compile-error"],
  ["squares", "javascript", "for(i=0;;i++)i<9&&print(i*i)", "pass"],
  ["dot", "javascript", 'print("<svg><rect width=1 height=1>")', "pass"],
  ["dot", "javascript", 'print("<svg><rect width=2 height=1>")', "wrong"],
  ["dot", "python", PNG_PRINTER, "pass"],
  ["both", "javascript", "console.log(7)", "error"],
  ["both", "javascript", "print(7)", "pass", "1 variant in Ruby, which this page cannot run"],
  [
    "scored",
    "javascript",
    "print(7)",
    "pass",
    "the score, since the code that gives it is in C (gcc), which this page cannot run",
  ],
  [
    "spawning",
    "python",
    "print(8)",
    "pass",
    "whether the results are right, since the checker does not run in a browser",
  ],
];

test.for(BROWSERS)("the runtimes keep the drivers' rules in %s", async (browser, { skip }) => {
  skip(lacksCommand(browser));
  const { pageOf } = await hostPlayable(writeFiles(tempFolder(), FILES));
  const judge = await judgeIn((await startTab(browser, pageOf("sum"))).page);
  const found = [];
  for (const [challenge, language, source] of ROWS) {
    const { verdict, gaps } = await judge(challenge, language, source);
    found.push([challenge, language, source, verdict, ...gaps.map(({ text }) => text)]);
  }
  expect(found).toEqual(ROWS);
  const { tried } = await judge("sum", "python", "lambda a,b:a*b", { tryInput: "[2, 5]" });
  expect(tried).toMatchObject({ returned: 10, expected: 7, isRight: false });
  await expect(judge("sum", "python", "lambda a,b:a+b", { flags: "-O" })).rejects.toThrow(
    /cannot judge.*flags/,
  );
  await expect(judge("sum", "ts", "(a: number) => a")).rejects.toThrow(/cannot judge TypeScript/);
});
