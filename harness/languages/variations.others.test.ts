import { describe, expect, test } from "vitest";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { unary } from "../testing/shapes/unary.ts";
import { VARIATIONS } from "../testing/shapes/variations.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { BUILT_IN } from "./index.ts";

const int = (name) => ({ name, type: "int" });

const CHALLENGES = {
  ...unary("sort", "int[]", "int[]", [[3, -1, 20], [5], [2, 1]], (list) => list.toSorted((a, b) => a - b)),
  ...unary("even", "int", "bool", [0, 7, 12, -3], (n) => n % 2 === 0),
  ...unary(
    "swap",
    "(int,int)[]",
    "(int,int)[]",
    [
      [[1, 2]],
      [
        [3, 4],
        [6, 5],
      ],
    ],
    (pairs) => pairs.map(([a, b]) => [b, a]),
  ),
  ...challengeFiles("hello", [], "string", [[[], "hello"]]),
  "challenges/pair/spec.md": "# pair\n",
  "challenges/pair/challenge.json": {
    title: "pair",
    opaque: "pair",
    functions: [
      { name: "make", params: [int("a"), int("b")], returns: "pair" },
      { name: "first", params: [{ name: "p", type: "pair" }], returns: "int" },
    ],
  },
  "challenges/pair/cases.json": [
    { call: "first(make(1, 2))", expected: 1 },
    { call: "first(make(first(make(7, 3)), 4))", expected: 7 },
  ],
};

for (const { id, extensions } of BUILT_IN.filter(({ id }) => id in VARIATIONS)) {
  describe.skipIf(await lacksLanguage(id))(`other ways to write ${id}`, () => {
    test.for(VARIATIONS[id])("%s: %j", async ([challenge, source, flags]) => {
      const report = await judge(makeContest(CHALLENGES), challenge, extensions[0], source, { flags });
      expect(report.failure).toBeUndefined();
      expect(report.verdict).toBe("pass");
    });
  });
}
