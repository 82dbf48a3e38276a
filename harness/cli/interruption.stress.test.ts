import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { seededRandom } from "../challenge/random.ts";
import { golf, startGolf } from "../testing/command.ts";
import { makeContest, readJson, tempFolder, writeFiles } from "../testing/contest.ts";
import { ageLocks } from "../testing/locks.ts";
import { processesMentioning } from "../testing/processes.ts";
import { lacksSandbox, SANDBOX } from "../testing/tools.ts";

const untilGone = (text) =>
  vi.waitFor(() => expect(processesMentioning(text)).toEqual([]), { timeout: 30_000 });

test.skipIf(process.platform !== "linux").for([
  ["SIGKILL", "submit", 50],
  ["SIGKILL", "score", 50],
  ["SIGINT", "submit", 15],
  ["SIGINT", "score", 15],
])("%s during %s, at %i seeded moments, loses nothing", async ([signal, name, moments]) => {
  const root = makeContest();
  const env = { TMPDIR: tempFolder() };
  const random = seededRandom(`${signal} ${name}`);
  const start = (index) => {
    const file = name === "score" ? `solutions/add/g${index}/a.js` : "a.js";
    writeFiles(root, { [file]: `(a,b)=>a+b//${index}` });
    const args = name === "score" ? [] : ["add", file, "--golfer", `g${index}`];
    return startGolf(root, [name, ...args, ...SANDBOX], { env });
  };
  const began = Date.now();
  expect((await start(0).done).status).toBe(0);
  // Only spreads the moments over a run of this machine's length.
  const runMs = Date.now() - began;
  const acknowledged = ["g0"];
  for (let index = 1; index <= moments; index++) {
    const { child, done } = start(index);
    await Promise.race([done, sleep(runMs * (0.2 + random.float()))]);
    child.kill(signal);
    if (/Stored|Judged/.test((await done).stdout)) acknowledged.push(`g${index}`);
    ageLocks(root);
    const ranked = readJson(root, "scoreboard.json").golfers.map(({ golfer }) => golfer);
    expect(ranked).toEqual(expect.arrayContaining(acknowledged));
  }
  await untilGone(env.TMPDIR);
  const { status, json } = await golf(root, ["score", "--rejudge", "--json", ...SANDBOX], { env });
  expect({ status, notices: json.notices }).toEqual({ status: 0, notices: [] });
  for (const { file, golfer } of json.scoreboard.challenges.add.entries) {
    expect(readFileSync(join(root, file), "utf8")).toBe(`(a,b)=>a+b//${golfer.slice(1)}`);
  }
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

test.skipIf(lacksSandbox).for(["required", "off"])(
  "an endless loop dies with the command, with the sandbox %s",
  async (mode) => {
    const title = `golf-loop-${process.pid}`;
    const root = makeContest({
      "a.js": `require("child_process").spawn("sh",["-c","while :;do :;done","${title}"]);for(;;);`,
    });
    const { child } = startGolf(root, ["check", "add", "a.js", "--sandbox", mode]);
    await vi.waitUntil(() => processesMentioning(title).length > 0, { timeout: 60_000, interval: 10 });
    child.kill("SIGKILL");
    await untilGone(title);
  },
);
