import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { seededRandom } from "../../challenge/random.ts";
import { makeContest, readJson, tempFolder } from "../../testing/contest.ts";
import { ageLocks } from "../../testing/locks.ts";
import { processesMentioning } from "../../testing/processes.ts";
import { eventually, startServer } from "../../testing/server.ts";

/** Subprocesses name the contest, and sandboxes their box. */
const processesNaming = (...folders) => folders.flatMap(processesMentioning);

test.each([
  ["SIGKILL", 34],
  ["SIGINT", 8],
])(
  "%s at %i seeded moments loses nothing that was acknowledged",
  async (signal, moments) => {
    const [root, TMPDIR] = [makeContest(), tempFolder()];
    chmodSync(TMPDIR, 0o755);
    const random = seededRandom(signal);
    const start = () => startServer(root, [], { env: { TMPDIR }, detached: true });
    let server = await start();
    const tokens = [];
    for (let moment = 0; moment <= moments; moment++) tokens.push(await server.join(`golfer${moment}`));
    // The moments are spread over the time that one submission takes here.
    const began = performance.now();
    await server.submit(tokens.pop(), "add", "js", "(a,b)=>a+b");
    const spanMs = Math.min(performance.now() - began, 3000);

    for (const [moment, token] of tokens.entries()) {
      const sending = server.send(token, "add", "js", "(a,b)=>a+b").catch(() => undefined);
      await sleep(1.3 * spanMs * random.float());
      // A terminal signals the whole process group.
      process.kill(signal === "SIGINT" ? -server.child.pid : server.child.pid, signal);
      const [acknowledged, { status }] = await Promise.all([sending, server.done]);
      expect(status).toBe(signal === "SIGINT" ? 0 : null);
      await eventually(() => processesNaming(root, TMPDIR).length === 0, 20_000);
      ageLocks(root);
      expect(readJson(root, "scoreboard.json").version).toBe(1);

      server = await start();
      if (!acknowledged) continue;
      const { json } = await server.replyTo(token, acknowledged.json.id);
      expect(json).toMatchObject({ verdict: "pass", repeated: false, rank: 1 });
      expect(readJson(root, "scoreboard.json").golfers.map(({ golfer }) => golfer)).toContain(
        `golfer${moment}`,
      );
      expect(
        readdirSync(join(root, "solutions/add", `golfer${moment}`)).filter((name) => name.endsWith(".js")),
      ).toHaveLength(1);
    }
    await eventually(() => readdirSync(join(root, ".golf/inbox")).length === 0);
    await server.stop();
  },
  600_000,
);
