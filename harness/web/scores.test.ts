import { expect, test } from "vitest";
import { historyTable, scoreboardTables, spreadsheetTable } from "../cli/board-tables.ts";
import { history, leaderboard, openContest, post } from "../index.ts";
import { tableCsv } from "../present/table.ts";
import { makeContest } from "../testing/contest.ts";
import { climbFiles } from "../testing/scored.ts";
import { livePages, store } from "../testing/site.ts";

function scoredContest() {
  const root = makeContest(climbFiles({ unit: "<steps>" }));
  const entries = [
    ["ada", "a", -2.5],
    ["bo", "bb", 7],
    ["ada", "longest", 1234.5],
    ["ada", "mid", 3],
  ];
  for (const [minute, [golfer, source, score]] of entries.entries())
    store(root, golfer, "climb", "js", source, { score, submitted: `2020-01-01T10:0${minute}:00Z` });
  return root;
}

const textOf = (page) =>
  String(page)
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");

test("every page shows the score where it would show the size", async () => {
  const page = await livePages(scoredContest());
  for (const [path, ...phrases] of [
    ["index.html", "1,234.5 &lt;steps&gt; ada", "Scored", "+1,237 1,234.5 &lt;steps&gt;"],
    [
      "challenges/climb/index.html",
      "1 ada JavaScript 1,234.5 7 1,000",
      "2 bo JavaScript 7 2 6",
      "Up from -2.5 to 1,234.5",
    ],
    ["challenges/climb/badge.svg", "climb: 1,234.5 &lt;steps&gt;"],
    ["projector.html", "climb 1,234.5 &lt;steps&gt;"],
    ["golfers/ada.html", "7 score 1,234.5"],
    ["golfers/ada/climb/javascript.html", "Score 1,234.5 Bytes 7", "Score 3 &lt;steps&gt;, 3 bytes −1,231.5"],
  ])
    for (const phrase of phrases) expect(textOf(await page(path)), path).toContain(phrase);
});

test("tables, CSV and posts have the score", async () => {
  const contest = openContest(scoredContest());
  const [{ scoreboard }, filter] = [await leaderboard(contest), { by: "bytes" }];
  const table = scoreboardTables(scoreboard, filter).find(({ title }) => title.startsWith("climb"));
  expect(tableCsv(table)).toMatch(
    /^rank,golfer,language,flags,score,bytes,points,note\n1,ada,javascript,,1234.5,7,1000,gold\n/,
  );
  expect(tableCsv(spreadsheetTable(scoreboard, filter))).toMatch(
    /,score,unit\n.*,1234.5,<steps>\n.*,7,<steps>$/,
  );
  // A spreadsheet must get a negative fraction as a number.
  expect(tableCsv(historyTable("ada", history(contest, "ada"), filter))).toContain(",-2.5,<steps>\n");
  expect(post(contest, "climb", "ada")).toMatchObject([
    {
      score: 1234.5,
      earlier: [-2.5],
      markdown: expect.stringContaining("7 bytes, score <s>-2.5</s> 1234.5"),
    },
  ]);
});
