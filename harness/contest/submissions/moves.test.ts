import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../../testing/command.ts";
import { enter, makeContest, readJson, writeFiles } from "../../testing/contest.ts";
import { entriesIn, rescore } from "../../testing/scoring.ts";

const move = (root, from, to) => renameSync(join(root, from), join(root, to));
const boardOf = (root, id) => readJson(root, "scoreboard.json").challenges[id];

/** As the first release wrote them. */
function toVersion1(root, file) {
  const { place, ...record } = readJson(root, `${file}.json`);
  writeFiles(root, { [`${file}.json`]: { ...record, version: 1 } });
}

test.each([1, 2])(
  "a challenge moved after its close keeps its times and ranks (records of version %i)",
  async (version) => {
    const root = makeContest({ "solutions/add/bob/mine.js": "(a,b)=>a+b+0\n" });
    const { file, submitted } = await enter(root, "ada", "add", "js", "(a,b)=>a+b");
    await rescore(root);
    if (version === 1) for (const each of [file, "solutions/add/bob/mine.js"]) toVersion1(root, each);
    writeFiles(root, { "contest.json": { closes: new Date().toISOString(), finalCases: 100 } });
    for (const [from, to] of [
      ["add", "plus"],
      ["plus", "add"],
    ]) {
      for (const parent of ["challenges", "solutions"]) move(root, `${parent}/${from}`, `${parent}/${to}`);
      const report = await rescore(root);
      expect(entriesIn(report, to)).toEqual(["ada 10", "bob 12"]);
      expect(boardOf(root, to).entries[0].submitted).toBe(submitted);
      expect(report.notices).toEqual([expect.stringContaining(`golf rename challenge ${from} ${to}`)]);
    }
    expect((await rescore(root)).notices).toEqual([]);
  },
);

test.each([1, 2])("a ruling follows a moved golfer's folder (records of version %i)", async (version) => {
  const root = makeContest();
  const { file } = await enter(root, "eve", "add", "js", "(a,b)=>a+b");
  await golf(root, ["disqualify", file, "--reason", "copied"]);
  if (version === 1) toVersion1(root, file);
  move(root, "solutions/add/eve", "solutions/add/eva");
  // Another command rewrites the scoreboard first.
  await enter(root, "ada", "reverse", "py", "lambda s:s[::-1]");
  expect(entriesIn(await rescore(root), "add")).toEqual([]);
  expect(boardOf(root, "add").unranked).toMatchObject([{ golfer: "eva", reason: "disqualified: copied" }]);
});

test("a copy in another golfer's folder is new", async () => {
  const root = makeContest();
  const { submitted } = await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  cpSync(join(root, "solutions/add/ada"), join(root, "solutions/add/abe"), { recursive: true });
  await rescore(root);
  const [first, second] = boardOf(root, "add").entries;
  expect([first.golfer, first.submitted, second.submitted > submitted]).toEqual(["ada", submitted, true]);
});

test("a ruling outlasts renaming the file, and editing it and back, until it is lifted", async () => {
  const root = makeContest({ "solutions/add/eve/a.js": "(a,b)=>a+b" });
  const [{ submitted }] = (await rescore(root)).scoreboard.challenges.add.entries;
  await golf(root, ["disqualify", "solutions/add/eve/a.js", "--reason", "copied"]);
  move(root, "solutions/add/eve/a.js", "solutions/add/eve/b.js");
  expect(entriesIn(await rescore(root), "add")).toEqual([]);
  rmSync(join(root, "solutions/add/eve/a.js.json"));
  for (const source of ["(a,b)=>0", "(a,b)=>a+b"]) {
    writeFiles(root, { "solutions/add/eve/b.js": source });
    expect(entriesIn(await rescore(root), "add")).toEqual([]);
  }
  await golf(root, ["disqualify", "solutions/add/eve/b.js", "--undo"]);
  await enter(root, "eve", "add", "js", "(a,b)=>a+b");
  expect(boardOf(root, "add").entries).toMatchObject([{ golfer: "eve", submitted }]);
});
