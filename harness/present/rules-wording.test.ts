import { expect, test } from "vitest";
import { describeChallenge } from "../challenge/describe.ts";
import { loadChallenge } from "../contest/challenges.ts";
import { openContest } from "../index.ts";
import { challengeFiles, makeContest } from "../testing/contest.ts";
import { rulesInWords } from "./rules-wording.ts";

const RULES = [
  "flat list",
  "any order",
  "spread",
  "decimal",
  "take text",
  "In C",
  "text result",
  "a set",
  "A bool",
  "character codes",
  "a blank line between",
  "print nothing",
];

test.for([
  [[], [], "int", 1, {}, []],
  [["int"], [1], "bool", true, {}, ["decimal", "A bool"]],
  [["string"], ["a"], "string", "a", {}, ["take text", "text result", "character codes"]],
  [["string"], ["a"], "int[]", [97], {}, ["take text"]],
  [["float", "float"], [1, 2], "int[]", [1], {}, ["any order"]],
  [["float[]"], [[1]], "int[]", [1], { compare: "unordered" }, ["flat list", "spread", "In C", "a set"]],
  [["float[]"], [[1]], "int", 1, { languages: ["py"] }, ["flat list", "spread"]],
  [["int", "int"], [1, 2], "int", 1, { kind: "batch" }, ["any order"]],
  [
    ["int"],
    [1],
    "string",
    "",
    { kind: "batch", separator: "\n\n", io: "standard" },
    ["a blank line between", "print nothing"],
  ],
  [["int"], [1], "int", 1, { io: "standard" }, []],
] as const)(
  "only the rules that apply are stated: %j, case %#",
  async ([types, input, returns, expected, settings, rules]) => {
    const files = challengeFiles("c", types, returns, [[input, expected]], { io: "flexible", ...settings });
    const challenge = loadChallenge(openContest(makeContest(files)), "c");
    const text = rulesInWords(await describeChallenge(challenge), challenge.shape).join(" ");
    expect(RULES.filter((rule) => text.includes(rule))).toEqual(rules);
  },
);
