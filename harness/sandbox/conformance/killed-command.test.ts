import { randomInt } from "node:crypto";
import { chmodSync, readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startGolf } from "../../testing/command.ts";
import { makeContest, tempFolder } from "../../testing/contest.ts";
import { processesMentioning } from "../../testing/processes.ts";
import { describeEachSandbox } from "../../testing/sandboxes.ts";

const PATIENCE = { timeout: 30_000 };

describeEachSandbox(() => {
  test("when golf is killed, a solution's daemon and files go too", async () => {
    const nap = `${randomInt(60, 99)}.${randomInt(1e9)}`;
    const root = makeContest({ "a.sh": `echo >left; setsid sleep ${nap} <&- >&- 2>&- & wait` });
    const TMPDIR = tempFolder();
    chmodSync(TMPDIR, 0o755);
    const { child } = startGolf(root, ["check", "add", "a.sh", "--sandbox", "required"], { env: { TMPDIR } });
    onTestFinished(() => void child.kill("SIGKILL"));
    await expect.poll(() => processesMentioning(nap), PATIENCE).not.toEqual([]);
    child.kill("SIGKILL");
    await expect.poll(() => processesMentioning(nap), PATIENCE).toEqual([]);
    await expect.poll(() => readdirSync(TMPDIR, { recursive: true }).join(), PATIENCE).not.toContain("/left");
  });
});
