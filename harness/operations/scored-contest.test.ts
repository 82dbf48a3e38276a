import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openContest, post, shrink, verify } from "../index.ts";
import { placingSentences, scoredOnSentence } from "../present/report-wording.ts";
import { enter, judge, makeContest, readJson, writeFiles } from "../testing/contest.ts";
import { climbFiles } from "../testing/scored.ts";
import { rescore } from "../testing/scoring.ts";
import { SANDBOX_MODE } from "../testing/tools.ts";
import { dryRun } from "./organiser/dry-run/dry-run.ts";

const rowsIn = ({ challenges }) => challenges.climb.entries.map((each) => `${each.golfer} ${each.score}`);
const settings = (changes) => ({
  "challenges/climb/challenge.json": climbFiles(changes)["challenges/climb/challenge.json"],
});

test("a score is stored, ranked, posted, taken again after an edit, and kept through final judging", async () => {
  const root = makeContest({ ...climbFiles(), "contest.json": { finalCases: 2 } });
  await enter(root, "ada", "climb", "js", "n=>n+10");
  const shorter = await enter(root, "ada", "climb", "js", "n=>n");
  expect(shorter).toMatchObject({ score: 3, unit: "steps", par: null, entryScore: 23, rank: 1 });
  expect(placingSentences(shorter)[1]).toContain("with an earlier entry of score 23 steps, 7 bytes");
  expect(readJson(root, `${shorter.file}.json`).score).toBe(3);
  const [{ markdown }] = post(openContest(root), "climb", "ada");
  expect(markdown).toMatch(/^# JavaScript, 7 bytes, score 23 steps\n/);
  expect(await judge(root, "climb", "md", markdown)).toMatchObject({ bytes: 7, score: 23 });

  const effects = await dryRun(openContest(root), (copy) => ({
    root: writeFiles(copy.root, settings({ best: "lowest" })),
  }));
  expect(effects).toEqual([
    { kind: "drops", text: expect.stringContaining("1 of 1 entry will change rank") },
  ]);
  const turned = await rescore(writeFiles(root, settings({ best: "lowest" })));
  expect([turned.judged, rowsIn(turned.scoreboard)]).toEqual([0, ["ada 3"]]);

  const closes = new Date().toISOString();
  writeFiles(root, { ...settings({ closes }), "challenges/climb/hidden.json": [{ input: [100] }] });
  const { scoreboard } = await rescore(root);
  expect(scoreboard.challenges.climb).toMatchObject({
    best: "highest",
    unit: "steps",
    entries: [{ score: 133 }],
  });
  const [{ file }] = scoreboard.challenges.climb.entries;
  expect(readJson(root, `${file}.json`)).toMatchObject({ score: 133, final: expect.any(String) });
});

test("sending a lucky solution again keeps its score, and one without the hidden cases stays off the board", async () => {
  const root = makeContest({ ...climbFiles(), "challenges/climb/hidden.json": [{ input: [100] }] });
  const lucky = "n=>n+Math.random()*1e9|0";
  const first = await enter(root, "ada", "climb", "js", lucky);
  expect(scoredOnSentence(first)).toBe("Scored on 2 visible and 1 hidden case.");
  expect(await enter(root, "ada", "climb", "js", lucky)).toMatchObject({
    repeated: true,
    score: first.score,
  });

  rmSync(join(root, "challenges/climb/hidden.json"));
  expect(scoredOnSentence(await enter(root, "bo", "climb", "js", "n=>n"))).toContain("on no hidden ones");
  const scoreboard = readJson(root, "scoreboard.json");
  expect(rowsIn(scoreboard)).toEqual([`ada ${first.score}`]);
  expect(scoreboard.challenges.climb.unranked.map(({ golfer, score }) => [golfer, score])).toEqual([
    ["bo", undefined],
  ]);
});

test('verify fails "highest" where nothing gives a score', async () => {
  const root = makeContest(climbFiles());
  rmSync(join(root, "challenges/climb/score.ts"));
  const { challenges } = await verify(openContest(root), ["climb"], { sandbox: SANDBOX_MODE });
  expect(challenges[0].findings).toContainEqual({
    subject: "challenge.json",
    status: "failed",
    detail: expect.stringContaining("Add score.py"),
  });
});

test("shrinking, and the tip to minify, give up no score for size", async () => {
  const root = makeContest({
    ...climbFiles({ best: "lowest" }),
    "challenges/climb/score.ts":
      'export default (source, language, size) => size - 50 * source.includes("long");',
  });
  const source = "long => ( long )";
  expect((await judge(root, "climb", "js", source)).minifiedBytes).toBeUndefined();
  const request = { challenge: "climb", language: "js", source, variants: 30, sandbox: SANDBOX_MODE };
  expect(await shrink(openContest(root), request)).toMatchObject({
    source: "long=>long",
    scoreBefore: -34,
    score: -40,
  });
});
