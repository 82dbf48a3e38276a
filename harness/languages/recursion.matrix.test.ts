import { describe, expect, test } from "vitest";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";

/** Each counts down to 0, and so never ends from -1. Perl and PHP have no limit but the memory. */
const LANGUAGES = {
  js: {
    function: "f=n=>n&&1+f(n-1)",
    program: "f=n=>n&&1+f(n-1);print(f(+readline()))",
    overflow: /call stack/,
  },
  py: {
    function: "f=lambda n:n and-~f(n-1)",
    program: "f=lambda n:n and-~f(n-1)\nprint(f(int(input())))",
    overflow: /RecursionError/,
  },
  rb: {
    function: "f=->n{n==0?0:1+f[n-1]}",
    program: "f=->n{n==0?0:1+f[n-1]};p f[gets.to_i]",
    overflow: /too deep/,
  },
  pl: { function: "sub f{$_[0]&&1+f($_[0]-1)}" },
  php: { function: "function f($n){return$n?1+f($n-1):0;}" },
  lua: {
    function: "function f(n)return n==0 and 0 or 1+f(n-1)end",
    overflow: /stack overflow/,
    depth: 150_000,
  },
};

const counting = (last, memoryMiB) =>
  makeContest(
    challengeFiles(
      "count",
      ["int"],
      "int",
      [3, 5, last].map((n) => [[n], n]),
      {
        limits: { memoryMiB, caseMs: 30_000 },
      },
    ),
  );

for (const [extension, { overflow, depth = 1_000_000, ...sources }] of inThisSuite(
  Object.entries(LANGUAGES),
)) {
  describe.skipIf(await lacksLanguage(extension))(`in .${extension}`, () => {
    test.for(Object.keys(sources))(`a %s may recurse ${depth} deep`, async (kind) => {
      const report = await judge(counting(depth, 512), "count", extension, sources[kind]);
      expect(report, report.failure?.message).toMatchObject({ verdict: "pass", convention: { kind } });
    });

    test.for(Object.keys(sources))("a %s that recurses for ever fails on that input", async (kind) => {
      const { verdict, failure } = await judge(counting(-1, 128), "count", extension, sources[kind]);
      expect([verdict, failure.input]).toEqual([overflow ? "error" : "memory-limit", [-1]]);
      if (overflow) expect(failure.message + failure.stderr).toMatch(overflow);
    });
  });
}
