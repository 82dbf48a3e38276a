import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { withPeopleLock } from "../../contest/people/lock.ts";
import { readWaiting } from "../../contest/submissions/inbox-files.ts";
import { issueToken, openContest, rename } from "../../index.ts";
import {
  challengeFiles,
  makeContest,
  readJson,
  sumFiles,
  tempFolder,
  writeFiles,
} from "../../testing/contest.ts";
import { eventually, startServer } from "../../testing/server.ts";

/** Stops the server's store, as if it were reading a very large contest. Gives the way to let it go on. */
function stallStore({ child: { pid } }) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim().split(" ");
  const store = Number(
    children.find((id) => readFileSync(`/proc/${id}/cmdline`, "utf8").includes("\0store\0")),
  );
  process.kill(store, "SIGSTOP");
  let isStalled = true;
  const resume = () => {
    if (isStalled) process.kill(store, "SIGCONT");
    isStalled = false;
  };
  onTestFinished(resume);
  return resume;
}

test("a rush before the close is timed and kept as it arrives, however slowly the board is read", async () => {
  const earlier = challengeFiles("earlier", ["int"], "int", [[[1], 1]], { closes: "2020-01-01T00:00:00Z" });
  const root = makeContest({ ...earlier, ...sumFiles(), "contest.json": { finalCases: 0 } });
  const tokens = [];
  for (let number = 0; number < 25; number++)
    tokens.push((await issueToken(openContest(root), `g${number}`)).token);
  const server = await startServer(root);
  const resume = stallStore(server);

  // Each changes the inbox, which puts the server's snapshot out of date for the next.
  for (const token of tokens) expect((await server.send(token, "add", "js", "(a,b)=>a+b")).status).toBe(202);
  expect(readWaiting(root)).toHaveLength(25);

  // These two must wait for the new settings, and the close passes meanwhile.
  const closes = new Date(Date.now() + 1500).toISOString();
  writeFiles(root, { "contest.json": { closes, finalCases: 0 } });
  const submitted = server.submit(tokens[0], "add", "js", "a=>b=>a+b");
  const offered = server.request("/api/refutations", {
    token: tokens[1],
    body: { challenge: "sum", input: "[1,2]" },
  });
  await sleep(Date.parse(closes) + 50 - Date.now());
  resume();
  expect((await submitted).json).toMatchObject({ rank: 1 });
  expect((await offered).json.state).toBe("waiting");
  await eventually(() => readWaiting(root).length === 0);
  expect(readJson(root, "scoreboard.json").challenges.add.entries).toHaveLength(25);
});

test("a result is not final while an offer that came in time is being checked", async () => {
  const gate = tempFolder();
  const root = makeContest({
    ...sumFiles(),
    "challenges/sum/validate.ts": `import { existsSync, writeFileSync } from "node:fs";
      export default (a) => {
        if (a !== 4242) return;
        writeFileSync(${JSON.stringify(join(gate, "reached"))}, "");
        while (!existsSync(${JSON.stringify(join(gate, "open"))}));
        return "too large";
      };`,
  });
  const server = await startServer(root);
  const token = await server.join("ada");
  const phase = async () => (await server.request("/api/status")).json.phase;
  const offered = server.request("/api/refutations", {
    token,
    body: { challenge: "sum", input: "[4242,1]" },
  });
  await eventually(() => existsSync(join(gate, "reached")));
  writeFiles(root, { "contest.json": { closes: new Date(Date.now() - 1).toISOString() } });
  expect(await phase()).toBe("judging");
  writeFiles(gate, { open: "" });
  expect([(await offered).status, await phase()]).toEqual([400, "final"]);
});

test("a golfer who is renamed while a submission waits gets its verdict", async () => {
  const root = makeContest();
  const server = await startServer(root);
  const token = await server.join("ada");
  const resume = stallStore(server);
  const { id } = (await server.send(token, "add", "js", "(a,b)=>a+b")).json;
  await rename(openContest(root), "golfer", "ada", "bob");
  resume();
  expect((await server.replyTo(token, id)).json).toMatchObject({ golfer: "bob", rank: 1 });
  expect((await server.replyTo(token, id)).status).toBe(200);
});

test("a request that comes while the server waits for a lock at its start is answered", async () => {
  const root = makeContest();
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const isRefused = (error) => (error.cause?.code === "ECONNREFUSED" ? undefined : Promise.reject(error));
  const ask = () =>
    fetch(`http://127.0.0.1:${port}/api/status`, { signal: AbortSignal.timeout(20_000) }).catch(isRefused);
  const { starting, reply } = await withPeopleLock(root, async () => ({
    starting: startServer(root, ["--port", String(port)]),
    reply: await eventually(ask),
  }));
  expect(reply.status).toBe(200);
  await starting;
});
