import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FUTURE } from "../../testing/admin.ts";
import { golf } from "../../testing/command.ts";
import { makeContest, readJson, snapshot } from "../../testing/contest.ts";
import { luckFiles, RIGHT, rankByLuckOn, rankedOn } from "../../testing/luck.ts";
import { lacksRedis, startRedis, startWorker } from "../../testing/redis.ts";
import { eventually, startServer } from "../../testing/server.ts";

const contestOf = () =>
  makeContest({ "contest.json": { closes: FUTURE, finalCases: 20_000 }, ...luckFiles() });
const statusOf = async (server) => (await server.request("/api/status")).json;
const untilFinal = (server) => eventually(async () => (await statusOf(server)).phase === "final");

test("a server runs the final cases at the close, and tells the golfer", async () => {
  const root = contestOf();
  const server = await startServer(root);
  const ada = await server.join("ada");
  await rankByLuckOn(server, ada);
  await server.submit(ada, "sum", "js", RIGHT);
  expect(await rankedOn(server)).toEqual(["ada 18"]);
  await golf(root, ["close", "--now"]);
  await untilFinal(server);
  expect(await rankedOn(server)).toEqual([`ada ${RIGHT.length}`]);
  expect(readJson(root, "scoreboard.json").challenges.sum.entries).toMatchObject([{ bytes: RIGHT.length }]);
  expect((await server.request("/api/me/messages", { token: ada })).text).toMatch(
    new RegExp(
      `on the final cases, and no longer passes.* Your ${RIGHT.length}-byte submission is your entry`,
    ),
  );
  expect((await server.request("/")).text).toContain(
    readFileSync(join(root, "seed-secret.txt"), "utf8").trim(),
  );
});

test.skipIf(lacksRedis)(
  "workers run offers and final cases on their own files, through a crash of the server",
  async () => {
    const [root, own, redis] = [contestOf(), makeContest(luckFiles()), await startRedis()];
    const before = snapshot(join(own, "challenges"));
    const [first, worker] = await Promise.all([startServer(root, redis.queue), startWorker(own, redis)]);
    const ada = await first.join("ada");
    await rankByLuckOn(first, ada, { padding: ";;" });
    const flaw = await rankByLuckOn(first, ada, { from: 2000 });
    expect((await first.submit(ada, "sum", "js", RIGHT)).json).toMatchObject({ verdict: "pass" });
    await worker.stop();

    const body = { challenge: "sum", input: `[${flaw},1]` };
    const offered = await first.request("/api/refutations", {
      token: ada,
      body,
      headers: { prefer: "wait=0" },
    });
    expect(offered).toMatchObject({ status: 202, json: { state: "running" } });
    await first.stop("SIGKILL");
    const second = await startServer(root, redis.queue);
    const again = await startWorker(own, redis);
    const { json: report } = await second.replyTo(ada, offered.json.id, "refutations");
    expect(report).toMatchObject({ state: "refuted", broken: ["ada"] });
    await again.stop();

    // With no worker, the final cases wait.
    expect(await golf(root, ["close", "--now"])).toMatchObject({ status: 0 });
    expect(await statusOf(second)).toMatchObject({ phase: "judging", awaitingFinal: 1 });
    // The verdicts from before the refutation count too, until they have been made again.
    await eventually(async () => /^(?!.*Final results).*Judging 1/s.test((await second.request("/")).text));
    await second.stop("SIGKILL");
    const third = await startServer(root, redis.queue);
    expect((await statusOf(third)).phase).toBe("judging");
    await startWorker(own, redis);
    await untilFinal(third);
    expect(await rankedOn(third)).toEqual([`ada ${RIGHT.length}`]);
    expect(snapshot(join(own, "challenges"))).toEqual(before);
  },
);
