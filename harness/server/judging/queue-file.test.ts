import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { organiserOf } from "../../testing/admin.ts";
import { startGolf } from "../../testing/command.ts";
import { makeContest, tempFolder } from "../../testing/contest.ts";
import { askRedis, freePort, lacksRedis } from "../../testing/redis.ts";
import { eventually, startServer, startService } from "../../testing/server.ts";

async function startOwnRedis(root, args) {
  const redis = startGolf(root, ["redis", ...args]);
  const stop = () => {
    redis.child.kill();
    return redis.done;
  };
  // Only a clean stop ends redis-server too.
  onTestFinished(stop);
  await eventually(() => redis.output.stdout || redis.child.exitCode);
  return { ...redis, stop };
}

test.skipIf(lacksRedis)(
  "a server and a worker follow a Redis that comes and goes, and lose nothing",
  async () => {
    const [root, file] = [makeContest(), join(tempFolder(), "queue")];
    const [follow, port] = [["--queue-file", file], await freePort()];
    const server = await startServer(root, [...follow, "--port", String(await freePort())]);
    const untilStarts = (count) => eventually(() => server.output.stdout.split("Serving at").length > count);
    const [ada, admin] = await Promise.all([server.join("ada"), organiserOf(root, server)]);

    const first = await startOwnRedis(root, [...follow, "--port", String(port)]);
    const { password } = new URL(readFileSync(file, "utf8"));
    expect([password.length, statSync(file).mode & 0o777]).toEqual([48, 0o600]);
    expect(askRedis({ port }, "ping")).toContain("NOAUTH");
    await untilStarts(2);
    const { json: waiting } = await server.send(ada, "add", "js", "(a,b)=>a+b");
    expect((await admin("server")).json).toMatchObject({ workers: [], queue: [{ golfer: "ada" }] });

    await first.stop();
    expect(existsSync(file)).toBe(false);
    await untilStarts(3);
    expect((await server.replyTo(ada, waiting.id)).json.verdict).toBe("pass");

    const second = await startOwnRedis(root, [...follow, "--port", String(port)]);
    const worker = await startService(root, ["worker", ...follow], /Judging for/);
    await untilStarts(4);
    await second.stop();
    await untilStarts(5);
    await startOwnRedis(root, [...follow, "--port", String(port)]);
    await untilStarts(6);
    expect((await server.submit(ada, "add", "js", "a=>b=>a+b")).json.verdict).toBe("pass");
    expect((await admin("server")).json.workers).toEqual([{ name: expect.stringContaining("at 127.0.0.1") }]);
    expect(JSON.stringify([server.output, worker.output, first.output])).not.toMatch(
      /[0-9a-f]{48}@|redis:\/\/:/,
    );
  },
);
