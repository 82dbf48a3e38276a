import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { golf } from "../testing/command.ts";
import { enter, makeContest, readJson, sameFiles } from "../testing/contest.ts";
import { entriesIn, rescore } from "../testing/scoring.ts";

test("50 simultaneous submissions are all recorded", async () => {
  const root = makeContest({ "a.js": "(a,b)=>a+b" });
  const runs = Array.from({ length: 50 }, (_, index) =>
    golf(root, ["submit", "add", "a.js", "--golfer", `g${index}`]),
  );
  expect((await Promise.all(runs)).map(({ status }) => status)).toEqual(Array(50).fill(0));
  expect(readJson(root, "scoreboard.json").challenges.add.entries).toHaveLength(50);
});

test.skipIf(process.platform !== "linux")(
  "a loaded machine neither times a right answer out nor drops it",
  async () => {
    const root = makeContest(sameFiles({ limits: { caseMs: 400 } }));
    // Each busy loop ends by itself, and its own session gives it a full share of the processor.
    const busy = "for (const end = Date.now() + 30000; Date.now() < end; );";
    const load = Array.from({ length: 4 * availableParallelism() }, () =>
      spawn(process.execPath, ["-e", busy], { detached: true, stdio: "ignore" }),
    );
    onTestFinished(() => load.map((child) => child.kill("SIGKILL")));
    const report = await enter(
      root,
      "ada",
      "same",
      "js",
      "n=>{if(!n)for(c=process.cpuUsage();u=process.cpuUsage(c),u.user+u.system<15e4;);return n}",
    );
    expect(report.verdict).toBe("pass");
    expect(entriesIn(await rescore(root, { rejudge: true }), "same")).toEqual([`ada ${report.bytes}`]);
  },
);
