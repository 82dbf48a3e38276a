import { expect, test } from "vitest";
import { golf } from "../../testing/command.ts";
import { enter, makeContest, writeFiles } from "../../testing/contest.ts";
import { entriesIn, rescore } from "../../testing/scoring.ts";

const [PAST, FUTURE] = ["2020-01-01T00:00:00Z", "2999-01-01T00:00:00Z"];
const reasonsIn = ({ scoreboard }) => scoreboard.challenges.add.unranked.map(({ reason }) => reason);

test("a file dropped before the opening takes no rank, until it is sent in time", async () => {
  const root = makeContest({ "contest.json": { opens: FUTURE }, "solutions/add/ada/a.js": "(a,b)=>a+b" });
  expect(reasonsIn(await rescore(root))).toEqual(["before the opening"]);
  const opens = new Date().toISOString();
  writeFiles(root, { "contest.json": { opens } });
  expect(reasonsIn(await rescore(root, { rejudge: true }))).toEqual(["before the opening"]);
  const { rank, submitted } = await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  expect([rank, submitted >= opens]).toEqual([1, true]);
});

test("moving the opening on shuts out nothing that came in time", async () => {
  const root = makeContest({ "contest.json": { opens: PAST } });
  await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  writeFiles(root, { "contest.json": { opens: FUTURE } });
  expect(entriesIn(await rescore(root), "add")).toEqual(["ada 10"]);
});

test("what came after the close stays unranked when the close is moved on, and the organiser is told", async () => {
  const root = makeContest({ "contest.json": { closes: PAST }, "solutions/add/bob/a.js": "(a,b)=>b+a" });
  await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  expect((await rescore(root)).notices).toEqual([]);
  writeFiles(root, { "contest.json": { closes: FUTURE } });
  const report = await rescore(root, { rejudge: true });
  expect([entriesIn(report, "add"), reasonsIn(report)]).toEqual([[], ["after the close", "after the close"]]);
  expect(report.notices).toEqual([expect.stringMatching(/sources were public.*2 submissions/)]);
  expect((await golf(root, ["board", "add"])).stderr).toContain("sources were public");
});

test("a close that was set too early by mistake costs earlier submissions nothing", async () => {
  const root = makeContest();
  await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  writeFiles(root, { "contest.json": { closes: PAST } });
  expect(entriesIn(await rescore(root, { rejudge: true }), "add")).toEqual([]);
  writeFiles(root, { "contest.json": { closes: FUTURE } });
  expect(entriesIn(await rescore(root), "add")).toEqual(["ada 10"]);
});
