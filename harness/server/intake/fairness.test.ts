import { expect, test } from "vitest";
import { makeContest, sumFiles } from "../../testing/contest.ts";
import { lacksRedis, startRedis, startWorker } from "../../testing/redis.ts";
import { startServer } from "../../testing/server.ts";
import { FairQueue } from "./fair-queue.ts";
import { QUEUE_LIMITS } from "./submission-queue.ts";

// It sleeps, which holds a slot as a loop would and leaves the cores to other tests.
const endless = (n) => `(a,b)=>Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0)//${n}`;
const patientContest = () => makeContest(sumFiles({ limits: { caseMs: 60_000 } }));

async function expectNoStarving(server) {
  const [eve, ada] = [await server.join("eve"), await server.join("ada")];
  const held = [];
  for (let n = 0; n < QUEUE_LIMITS.perGolfer; n++) held.push(await server.send(eve, "sum", "js", endless(n)));
  expect(new Set(held.map(({ status }) => status))).toEqual(new Set([202]));
  const flood = await server.send(eve, "sum", "js", endless("more"));
  expect([flood.status, flood.headers.get("retry-after")]).toEqual([429, "5"]);
  expect((await server.submit(ada, "sum", "js", "(a,b)=>a+b")).json.rank).toBe(1);
  // `running` appears once the solution is stuck, so it depends on timing.
  const { running, ...receipt } = (await server.send(eve, "sum", "js", endless(0))).json;
  expect(receipt).toEqual({ id: held[0].json.id });
  expect((await server.request(`/api/submissions/${held[0].json.id}`, { token: ada })).status).toBe(404);
  const repeats = await Promise.all(
    Array.from({ length: 200 }, () => server.send(eve, "sum", "js", endless(0))),
  );
  expect(repeats.map(({ status }) => status)).toContain(429);
}

test("one golfer's endless solutions starve nobody, and their flood gets 429", async () => {
  await expectNoStarving(await startServer(patientContest(), ["--slots", "2"]));
});

test.skipIf(lacksRedis)("the same holds over Redis", async () => {
  const [root, redis] = [patientContest(), await startRedis()];
  await startWorker(root, redis, ["--slots", "2"]);
  await expectNoStarving(await startServer(root, redis.queue));
});

test("golfers take turns", async () => {
  const queue = new FairQueue(1);
  const order = [];
  await Promise.all([..."aaabbc"].map((golfer) => queue.run(golfer, async () => order.push(golfer))));
  expect(order.join("")).toBe("abcaba");
});

test("a spare slot gets past a job that does not end", async () => {
  const queue = new FairQueue(2, 1);
  void queue.run("eve", () => new Promise(() => {}));
  expect(await queue.run("ada", async () => "judged")).toBe("judged");
});
