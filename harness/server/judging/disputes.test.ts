import { expect, test } from "vitest";
import { offers, openContest } from "../../index.ts";
import { golf } from "../../testing/command.ts";
import { makeContest, writeFiles } from "../../testing/contest.ts";
import { closeNow, doubleFiles, referenceWith } from "../../testing/doubling.ts";
import { eventually, startServer } from "../../testing/server.ts";

test("a server holds a disputed offer and a disputed final case, and goes on once the reference is mended", async () => {
  const root = makeContest(doubleFiles({ bug: 77 }));
  const server = await startServer(root);
  let token = "";
  for (const [golfer, source] of Object.entries({ ada: "n=>n*2", bob: "n=>n+n", cy: "n=>n%77*2" })) {
    token = await server.join(golfer);
    await server.submit(token, "double", "js", source);
  }
  const phase = async () => (await server.request("/api/status")).json.phase;
  const ranked = async () =>
    (await server.scoreboard()).challenges.double.entries.map(({ golfer }) => golfer);
  const offered = await server.request("/api/refutations", {
    token,
    body: { challenge: "double", input: "[77]" },
  });
  expect(offered.json).toMatchObject({ state: "waiting", doubt: "reference" });
  expect(offered.text).not.toContain("154");
  await golf(root, ["offers", "--decline", "1"]);

  await closeNow(root);
  await eventually(() => offers(openContest(root)).length === 2);
  expect([await phase(), await ranked()]).toEqual(["judging", ["ada", "bob", "cy"]]);
  writeFiles(root, { "challenges/double/reference.ts": referenceWith() });
  await eventually(async () => (await phase()) === "final");
  expect(await ranked()).toEqual(["ada", "bob"]);
});
