import { expect, test } from "vitest";
import { makeContest, writeFiles } from "../testing/contest.ts";
import { climbFiles } from "../testing/scored.ts";
import { eventually, startServer } from "../testing/server.ts";

test("a server gives scores and tags, keeps the better source secret, and scores again after an edit", async () => {
  const root = makeContest({ ...climbFiles({ tags: ["up"] }), "contest.json": { sources: "longer" } });
  const server = await startServer(root);
  const [ada, bo] = [await server.join("ada"), await server.join("bo")];
  expect((await server.request("/api/challenges?tag=up")).json).toMatchObject([
    { id: "climb", tags: ["up"], best: "highest", unit: "steps", par: null },
  ]);
  await server.submit(ada, "climb", "js", "n=>n");
  const { json } = await server.submit(bo, "climb", "js", "n=>n+1");
  expect(json).toMatchObject({ score: 5, unit: "steps", scoredOn: { fixed: 2, hidden: 0 }, rank: 1 });
  const seen = async (token, golfer) =>
    (await server.request(`/api/golfers/${golfer}/history`, { token })).json[0];
  expect(await seen(bo, "ada")).toMatchObject({ score: 3, file: expect.any(String) });
  expect(await seen(ada, "bo")).not.toHaveProperty("file");

  writeFiles(root, { "challenges/climb/score.ts": "export default (source, language, size) => -size;" });
  const scores = async () => (await server.scoreboard()).challenges.climb.entries.map(({ score }) => score);
  await eventually(async () => (await scores()).join() === "-4,-6");
});
