import { expect, test, vi } from "vitest";
import { kernelFile } from "../sandbox/kernel-file.ts";
import { descendantFilter, processesIn } from "../sandbox/usage.ts";
import { enter, makeContest, sameFiles } from "../testing/contest.ts";
import { judgeOfFunctions, KILLED, returned, sumTask } from "../testing/scripted.ts";
import { lacksLanguage } from "../testing/tools.ts";

const contest = () => makeContest(sameFiles());

/** This test's own process with that name, among those that it has started. */
function descendantNamed(name) {
  const named = processesIn("/proc").filter((pid) => kernelFile(`/proc/${pid}/comm`) === `${name}\n`);
  return descendantFilter(process.pid, [])(named).map(Number)[0];
}

const SLEEPERS = {
  js: 'process.title="idle";n=>n||(process.title="to-be-killed",Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,1500),0)',
  c: 'main(n){scanf("%d",&n);if(!n)prctl(15,"to-be-killed"),usleep(1500000);printf("%d",n);}',
};

test.skipIf(process.platform !== "linux").for([
  ["js", "function", "SIGKILL"],
  ["c", "program", "SIGTERM"],
])("a right .%s %s still passes after one %s from outside", async ([extension, kind, signal], { skip }) => {
  skip(await lacksLanguage(extension));
  const killOnce = () =>
    vi
      .waitUntil(() => descendantNamed("to-be-killed"), { timeout: 20_000, interval: 20 })
      .then((pid) => process.kill(pid, signal));
  let killed = null;
  // The short look has run out by then, so the kill meets the run that gives the verdict.
  const onDeferred = () => {
    killed ??= new Promise((resolve) => setTimeout(resolve, 100)).then(killOnce);
  };
  const report = await enter(contest(), "ada", "same", extension, SLEEPERS[extension], { kind, onDeferred });
  expect([report.verdict, await killed]).toEqual(["pass", true]);
});

test("a solution that always kills itself has an error", async () => {
  const report = await enter(contest(), "ada", "same", "js", "_=>process.kill(process.pid,9)", {
    kind: "function",
  });
  expect([report.verdict, report.failure.message]).toEqual(["error", "was killed by SIGKILL"]);
});

test("deaths at one place after another give no verdict", async () => {
  let calls = 0;
  const add = ({ args: [a, b] }) => ([3, 10, 20, 40].includes(calls++) ? KILLED : returned(a + b));
  await expect(
    judgeOfFunctions(await sumTask(), { add }, { overrides: { style: "plain" } }).run(),
  ).rejects.toThrow("no verdict");
});
