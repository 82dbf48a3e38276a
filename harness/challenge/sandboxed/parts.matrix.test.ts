import { expect, test } from "vitest";
import { openContest } from "../../index.ts";
import { inThisSuite } from "../../testing/suites.ts";
import { lacksLanguage } from "../../testing/tools.ts";
import { definition, ownContest } from "../../testing/verifying.ts";
import { readChallenge } from "../challenge.ts";
import { Task } from "../task.ts";

const SUM = { ...definition(["int", "int"], "int"), "cases.json": [{ input: [2, 3], expected: 5 }] };

test.for(
  inThisSuite([
    ["py", 'def check(input, output, expected):\n    if output != sum(input): return "no"'],
    ["js", 'function check(input, output, expected) { if (output !== expected) return "no"; }'],
    ["rb", 'def check(input, output, expected)\n  "no" unless output == input.sum\nend'],
    [
      "pl",
      'sub check { my ($input, $output, $expected) = @_; return "no" if $output != $expected; return; }',
    ],
    [
      "php",
      '<?php function check($input, $output, $expected) { return $output == $expected ? null : "no"; }',
    ],
    ["lua", 'function check(input, output, expected) if output ~= expected then return "no" end end'],
    [
      "c",
      'char *check(int *input, int count, int output, int expected) { return output == expected ? "" : "no"; }',
    ],
    [
      "hs",
      'check :: [Int] -> Int -> Int -> String\ncheck input output expected = if output == sum input then "" else "no"',
    ],
    [
      "java",
      'String check(int[] input, int output, int expected) { return output == expected ? null : "no"; }',
    ],
  ]),
)("check.%s judges", async ([extension, code], { skip }) => {
  skip(await lacksLanguage(extension));
  const task = await Task.load(
    readChallenge(openContest(ownContest({ ...SUM, [`check.${extension}`]: code })), "own"),
  );
  const claims = [5, 6].map((output) => ({ item: task.fixed[0], output }));
  expect(await task.objections(claims, Buffer.from("source"))).toEqual([undefined, "no"]);
  await task.rest();
});
