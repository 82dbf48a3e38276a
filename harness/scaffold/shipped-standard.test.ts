// What every challenge that comes with golf has. operations/verify.test.ts proves that each one works.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { challengeIds, readChallenge } from "../challenge/challenge.ts";
import { fileFor } from "../challenge/code-files.ts";
import { openContest } from "../index.ts";
import { REPOSITORY, readJson } from "../testing/contest.ts";

const contest = openContest(REPOSITORY);
const challenges = challengeIds(contest).map((id) => readChallenge(contest, id));
const idsOf = (isAtFault) => challenges.filter(isAtFault).map(({ id }) => id);

function houseLanguages({ id }) {
  const folder = join(REPOSITORY, "solutions", id, "house");
  const records = readdirSync(folder).flatMap((name) =>
    name.endsWith(".json") ? [readJson(folder, name)] : [],
  );
  return new Set(records.filter(({ verdict }) => verdict === "pass").map(({ language }) => language));
}

test("each has tags and a difficulty, and those for beginners are easy", () => {
  expect(idsOf(({ tags, difficulty }) => !tags?.length || !difficulty)).toEqual([]);
  expect(idsOf(({ tags, difficulty }) => tags.includes("beginner") && difficulty !== "easy")).toEqual([]);
});

test("each that draws inputs has a validator to bound them", () => {
  expect(idsOf((challenge) => fileFor(challenge, "generate") && !fileFor(challenge, "validate"))).toEqual([]);
});

test("each has passing house entries in three languages", () => {
  expect(idsOf((challenge) => houseLanguages(challenge).size < 3)).toEqual([]);
});
