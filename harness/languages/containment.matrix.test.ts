import { randomInt } from "node:crypto";
import { describe, expect, test } from "vitest";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { processesMentioning } from "../testing/processes.ts";
import { RUNAWAYS } from "../testing/shapes/runaways.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage, lacksSandbox } from "../testing/tools.ts";
import { BUILT_IN } from "./index.ts";

const limits = { caseMs: 1000, memoryMiB: 128 };
const OPTIONS = { kind: "program", sandbox: "required" };
// Its length tells our sleepers from any other on the machine.
const NAP = `${randomInt(60, 99)}.${randomInt(1e9)}`;
const sleepers = () => processesMentioning(NAP);

// xargs waits when a fork fails, and so stays at the limit until it is seen. sh would give up and exit.
const FORK = `yes ${NAP} | xargs -n 1 -P 0 sleep`;
const ALLOCATE = `for i in 1 2 3 4 5 6; do dd if=/dev/zero bs=40M count=1 | sleep ${NAP} & done; wait`;
const FILL = "cat /dev/zero >/tmp/full && echo ok";
const DAEMON = `setsid sleep ${NAP} </dev/null >/dev/null 2>&1 & echo ok`;

for (const { id, extensions } of inThisSuite(BUILT_IN.filter(({ id }) => id in RUNAWAYS))) {
  const { ok, shell, fork = shell?.(FORK), allocate = shell(ALLOCATE), fill = shell?.(FILL) } = RUNAWAYS[id];
  const trials = [
    // With time to spare, so that only the limit on processes can end it.
    ["forking without end", fork, ["memory-limit"], { caseMs: 20_000 }],
    ["allocating", allocate, ["memory-limit", ...(shell ? [] : ["timeout"])]],
    ["filling /tmp", fill, ["wrong", "error"]],
    ["leaving a daemon", shell?.(DAEMON), ["pass"]],
  ].filter(([, source]) => source);

  describe.skipIf(lacksSandbox || (await lacksLanguage(id)))(id, () => {
    const run = (source, ownLimits = {}) => {
      const root = makeContest(
        challengeFiles("ok", [], "string", [[[], "ok"]], { limits: { ...limits, ...ownLimits } }),
      );
      return judge(root, "ok", extensions[0], source, OPTIONS);
    };
    test.for(trials)("%s is contained", async ([, source, verdicts, ownLimits]) => {
      expect(verdicts).toContain((await run(source, ownLimits)).verdict);
      await expect.poll(sleepers, { timeout: 10_000 }).toEqual([]);
    });
    test("the next solution is judged as usual", async () => expect((await run(ok)).verdict).toBe("pass"));
  });
}
