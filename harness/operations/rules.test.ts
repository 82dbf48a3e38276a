import { expect, test } from "vitest";
import { disqualify, leaderboard, openContest, post } from "../index.ts";
import { enter, makeContest, readJson, writeFiles } from "../testing/contest.ts";
import { rescore } from "../testing/scoring.ts";

const boardOf = async (root) => (await leaderboard(openContest(root))).scoreboard.challenges.add;

test("late submissions and unranked golfers are shown without a rank", async () => {
  const root = makeContest({ "contest.json": { unranked: ["House"] } });
  const { submitted } = await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  expect(await enter(root, "house", "add", "js", "a=>b=>a+b")).toMatchObject({ unranked: "unranked golfer" });
  writeFiles(root, { "contest.json": { unranked: ["House"], closes: submitted } });
  expect(await enter(root, "ada", "add", "js", "a=>b=>b+a")).toMatchObject({ unranked: "after the close" });
  const { entries, unranked } = await boardOf(root);
  expect(entries).toMatchObject([{ golfer: "ada", bytes: 10, rank: 1 }]);
  expect(unranked.map(({ golfer }) => golfer)).toEqual(["house", "ada"]);
});

test("a challenge's dates override the contest's", async () => {
  const root = makeContest({ "contest.json": { opens: "2999-01-01T00:00Z" } });
  await expect(enter(root, "ada", "add", "js", "(a,b)=>a+b")).rejects.toThrow("add opens at 2999");
  writeFiles(root, {
    "challenges/add/challenge.json": {
      ...readJson(root, "challenges/add/challenge.json"),
      opens: "2020-01-01T00:00Z",
    },
  });
  expect((await enter(root, "ada", "add", "js", "(a,b)=>a+b")).rank).toBe(1);
});

test("a language that is not allowed is refused, and its stored entries lose their rank", async () => {
  const root = makeContest();
  await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  writeFiles(root, { "contest.json": { languages: ["c"] } });
  await expect(enter(root, "bo", "add", "js", "(a,b)=>a+b")).rejects.toThrow(
    "does not allow JavaScript. Use one of: c.",
  );
  expect(await boardOf(root)).toMatchObject({ entries: [], unranked: [{ reason: "language not allowed" }] });
});

test("a disqualified submission gives way to the next, stays out when resubmitted, and can come back", async () => {
  const root = makeContest();
  await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  const { file } = await enter(root, "ada", "add", "js", "a=>b=>a+b");
  await disqualify(openContest(root), file, "no currying");
  expect((await enter(root, "ada", "add", "js", "a=>b=>a+b")).unranked).toBe("disqualified: no currying");
  expect(readJson(root, "scoreboard.json").challenges.add.entries).toMatchObject([{ bytes: 10 }]);
  expect(post(openContest(root), "add", "ada")).toMatchObject([{ bytes: 10 }]);
  expect((await disqualify(openContest(root), file, null)).scoreboard.challenges.add.entries).toMatchObject([
    { bytes: 9 },
  ]);
  await expect(disqualify(openContest(root), file, " ")).rejects.toThrow("--reason");
  await expect(disqualify(openContest(root), "contest.json", "x")).rejects.toThrow("not a submission");
});

test("a newline that an editor adds to a stored file changes neither its time nor a ruling", async () => {
  const root = makeContest();
  const { file, submitted } = await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  await disqualify(openContest(root), file, "copied");
  writeFiles(root, { [file]: "(a,b)=>a+b\r\n" });
  const { entries, unranked } = (await rescore(root)).scoreboard.challenges.add;
  expect({ entries, unranked }).toMatchObject({ entries: [], unranked: [{ bytes: 10, submitted }] });
});
