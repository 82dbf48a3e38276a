import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeContest, readJson, snapshot } from "../../testing/contest.ts";
import {
  commitAll,
  editRecord,
  FORGED,
  git,
  makeRepository,
  merge,
  PUSHED,
  propose,
  settle,
  submitAdd,
} from "../../testing/pull-requests.ts";

const boardOf = (root) => readJson(root, "scoreboard.json").challenges.add;
const LATER = "2026-03-02T00:00:00Z";

test("a forged time is not inherited by a later merge, and settling twice changes nothing", async () => {
  const root = makeRepository();
  let file = "";
  const submitForged = async () => {
    file = await submitAdd(root, "ada", "(a,b)=>a+b", { submitted: FORGED });
  };
  const first = merge(root, await propose(root, submitForged));
  const renamed = { [file]: null, [`${file}.json`]: null, "solutions/add/ada/b.js": "(a,b)=>a+b" };
  const second = merge(root, await propose(root, renamed), { at: LATER });
  await settle(root, first, second);
  expect(boardOf(root).entries).toMatchObject([{ file: "solutions/add/ada/b.js", submitted: PUSHED }]);
  commitAll(root);
  expect((await settle(root, first, second)).merges).toEqual([]);
  expect(git(root, "status", "--porcelain")).toBe("");
});

test("forbidden changes that were merged anyway are taken back", async () => {
  const root = makeRepository();
  const rival = await submitAdd(root, "bob", "(a,b)=>a+b");
  const barred = await submitAdd(root, "ada", "(a,b)=>b+a", { disqualified: { reason: "no", at: PUSHED } });
  commitAll(root);
  const before = snapshot(join(root, "solutions"));
  const head = await propose(root, () => editRecord(root, rival, { submitted: "2030-01-01T00:00Z" }), {
    [`${barred}.json`]: null,
    "solutions/add/bob/planted.js": "0",
  });
  expect((await settle(root, merge(root, head))).merges[0].undone).toHaveLength(3);
  expect(snapshot(join(root, "solutions"))).toEqual(before);
});

test("a ruling made between the merge and the run stands, with the trusted time", async () => {
  const root = makeRepository();
  const merged = merge(
    root,
    await propose(root, () => submitAdd(root, "ada", "(a,b)=>a+b", { submitted: FORGED })),
  );
  const [file] = git(root, "ls-files", "solutions").split("\n");
  editRecord(root, file, { disqualified: { reason: "no", at: LATER } });
  commitAll(root);
  await settle(root, merged);
  expect(boardOf(root).unranked).toMatchObject([{ reason: "disqualified: no", submitted: PUSHED }]);
});

test("an entry on time ranks though merged late, and a late one is only shown", async () => {
  const root = makeRepository(makeContest({ "contest.json": { closes: PUSHED, finalCases: 100 } }));
  const onTime = merge(root, await propose(root, { "solutions/add/ada/a.js": "(a,b)=>a+b\n" }));
  const late = merge(root, await propose(root, { "solutions/add/bob/a.js": "a=>b=>a+b" }), {
    author: "bob",
    at: LATER,
  });
  await settle(root, onTime, late);
  expect(boardOf(root)).toMatchObject({
    entries: [{ golfer: "ada", bytes: 10 }],
    unranked: [{ golfer: "bob" }],
  });
});

test("an organiser's own branch may change other folders", async () => {
  const root = makeRepository();
  await settle(
    root,
    merge(root, await propose(root, { "solutions/add/house/a.js": "(a,b)=>a+b" }), { fromFork: false }),
  );
  expect(existsSync(join(root, "solutions/add/house/a.js.json"))).toBe(true);
});
