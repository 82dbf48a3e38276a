import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest, snapshot } from "../testing/contest.ts";
import { scaffoldedContest } from "../testing/scaffolded.ts";

test("a new challenge passes verify, pinned, and is on the scoreboard", async () => {
  const root = await scaffoldedContest();
  expect((await golf(root, ["new", "word-ladder"])).status).toBe(0);
  const [{ findings }] = (await golf(root, ["verify", "word-ladder", "--json"])).json.challenges;
  expect(findings.filter(({ status }) => status !== "ok")).toEqual([]);
  expect(findings.map(({ subject }) => subject)).toContain("wrong/sums-until-one-digit.js");
  expect((await golf(root, ["score", "--check"])).status).toBe(0);
});

test.for([
  ["add", "challenges/add already exists"],
  ["old", "reference/old already exists"],
  ["../up", "cannot be a challenge id"],
])("the id %s is refused, and nothing is written", async ([id, message]) => {
  const root = makeContest({ "reference/old/answers.json": "[]" });
  const before = snapshot(root);
  expect(await golf(root, ["new", id])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(snapshot(root)).toEqual(before);
});
