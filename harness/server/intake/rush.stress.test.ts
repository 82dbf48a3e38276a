import { expect, test } from "vitest";
import { makeContest, readJson } from "../../testing/contest.ts";
import { startServer } from "../../testing/server.ts";

test("100 golfers at one address join and submit at once", async () => {
  const root = makeContest();
  const server = await startServer(root);
  const play = async (_, n) =>
    server.submit(await server.join(`golfer${n}`), "add", "js", `(a,b)=>a+b//${n}`);
  for (const { json } of await Promise.all(Array.from({ length: 100 }, play)))
    expect(json.verdict).toBe("pass");
  expect(readJson(root, "scoreboard.json").challenges.add.entries).toHaveLength(100);
});
