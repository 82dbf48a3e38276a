import { describe, expect, test } from "vitest";
import { challengeFiles, judge, makeContest, sumFiles } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

// biome-ignore format: a table
const SOURCES = {
  js: {
    wrong: "(a,b)=>a-b", error: "(a,b)=>a.x.y", "compile-error": "(a,b)=>(", timeout: "(a,b)=>{for(;;);}",
    "memory-limit": "(a,b)=>{for(c=[];;)c.push(Array(1e5).fill(a))}", "output-limit": "for(;;)print(1e9)",
    late: "print(+readline()+ +readline());for(;;);",
  },
  py: {
    wrong: "lambda a,b:a-b", error: "lambda a,b:a.x", "compile-error": "lambda a,b:(", timeout: "while 1:0",
    "memory-limit": "def f(a,b):\n c=[]\n while 1:c+=[[a]*10**6]", "output-limit": "while 1:print(1e9)",
    late: "print(int(input())+int(input()),flush=1)\nwhile 1:0",
  },
  c: {
    wrong: "f(a,b){return a-b;}", error: "f(a,b){*(int*)0=1;}", "compile-error": "f(a,b){", timeout: "f(a,b){for(;;);}",
    "memory-limit": "f(a,b){for(;;)memset(malloc(1<<20),1,1<<20);}", "output-limit": 'main(){for(;;)puts("x");}',
    late: 'main(a,b){scanf("%d%d",&a,&b);dprintf(1,"%d",a+b);for(;;);}',
  },
};
const ERRORS = { js: "TypeError", py: "AttributeError", c: "was killed by SIGSEGV" };
const COMPILE_ERRORS = { js: "SyntaxError", py: "SyntaxError", c: "did not compile" };
const NAMED = {
  wrong: "gave a wrong answer",
  timeout: "100 ms (caseMs)",
  "memory-limit": "64 MiB (memoryMiB)",
  "output-limit": "8 KiB (outputKiB)",
};

for (const [extension, sources] of Object.entries(SOURCES)) {
  describe.skipIf(await lacksLanguage(extension))(extension, () => {
    test.for(Object.entries(sources))("%s", async ([kind, source]) => {
      const verdict = kind === "late" ? "timeout" : kind;
      const root = makeContest(
        sumFiles({ limits: { caseMs: verdict === "timeout" ? 100 : 5000, memoryMiB: 64, outputKiB: 8 } }),
      );
      const report = await judge(root, "sum", extension, source);
      expect(report.verdict).toBe(verdict);
      const named = { ...NAMED, error: ERRORS[extension], "compile-error": COMPILE_ERRORS[extension] };
      expect(report.failure.message).toContain(named[verdict]);
      if (verdict === "output-limit") expect(report.failure.printed).toMatch(/^(1000000000|x).{3900,}…$/s);
    });
  });
}

test("output may reach its limit but not pass it", async () => {
  const root = makeContest(challengeFiles("x", [], "string", [[[], "x"]], { limits: { outputKiB: 1 } }));
  expect((await judge(root, "x", "js", 'write("x".padEnd(1024))')).verdict).toBe("pass");
  expect((await judge(root, "x", "js", 'write("x".padEnd(1025))')).verdict).toBe("output-limit");
});

test.for([
  [
    "printed by a function",
    '_=>{for(print("first");;)print(1)}',
    { printed: expect.stringMatching(/^first\n1\n/) },
  ],
  ["returned", '_=>"first".padEnd(2000)', { actual: expect.stringMatching(/^first /) }],
])("too much output shows its start, when it is %s", async ([, source, failure]) => {
  const root = makeContest(
    challengeFiles("x", ["int"], "string", [[[1], "x"]], { limits: { outputKiB: 1 } }),
  );
  expect(await judge(root, "x", "js", source)).toMatchObject({ verdict: "output-limit", failure });
});

test("the limit for all cases holds though each case is within its own", async () => {
  const root = makeContest(sumFiles({ limits: { totalMs: 200 } }));
  const report = await judge(
    root,
    "sum",
    "js",
    "(a,b)=>{for(c=process.cpuUsage();process.cpuUsage(c).user<9e3;);return a+b}",
  );
  expect(report).toMatchObject({
    verdict: "timeout",
    failure: { message: expect.stringContaining("200 ms (totalMs)") },
  });
});

test("sleeping costs no CPU time, but has a backstop", async () => {
  const root = makeContest(challengeFiles("x", [], "int", [[[], 1]], { limits: { caseMs: 200 } }));
  const sleeper = (ms) => `_=>(Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,${ms}),1)`;
  expect((await judge(root, "x", "js", sleeper(500))).verdict).toBe("pass");
  expect((await judge(root, "x", "js", sleeper(1e9))).verdict).toBe("timeout");
});

test("source may reach its limit but not pass it", async () => {
  const root = makeContest(sumFiles({ limits: { sourceKiB: 1 } }));
  expect((await judge(root, "sum", "js", "(a,b)=>a+b".padEnd(1024))).verdict).toBe("pass");
  await expect(judge(root, "sum", "js", "(a,b)=>a+b".padEnd(1025))).rejects.toThrow("1,025 bytes is over");
});
