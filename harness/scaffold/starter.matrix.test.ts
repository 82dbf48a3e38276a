import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newChallenge, openContest, verify } from "../index.ts";
import { makeContest, readJson } from "../testing/contest.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { STARTER_CODE } from "./starter-code.ts";

const skeletons = [
  ...Object.keys(STARTER_CODE).flatMap((lang) => [
    [lang, undefined],
    [lang, "quine"],
  ]),
  ...["typescript", "python"].flatMap((lang) => [
    [lang, "sequence"],
    [lang, "batch"],
  ]),
  ["python", "random"],
];

test.for(inThisSuite(skeletons))("the skeleton in %s of kind %s verifies", async ([lang, kind], { skip }) => {
  skip(await lacksLanguage(lang));
  const contest = openContest(makeContest());
  await newChallenge(contest, "own", { lang, kind });
  const { findings } = (await verify(contest, ["own"])).challenges[0];
  expect(findings.filter(({ status }) => status !== "ok")).toEqual([]);
  expect(findings.some(({ detail }) => detail.startsWith("passes"))).toBe(true);
  const { $schema, io } = readJson(contest.root, "challenges/own/challenge.json");
  expect([io, existsSync(join(contest.root, "challenges/own", $schema))]).toEqual(["flexible", true]);
});
