import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { Runner } from "../../runner/runner.ts";
import { makeContest } from "../../testing/contest.ts";
import { JobJudge, WARM_MS } from "./job-judge.ts";

test("a job that comes while the judge warms up leaves no timer to close the runner early", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const warmUps = [];
  vi.spyOn(Runner.prototype, "warmUp").mockImplementation(() => new Promise((end) => warmUps.push(end)));
  const close = vi.spyOn(Runner.prototype, "close");
  const judge = new JobJudge(makeContest(), "auto");
  const order = { challenge: "add", language: "javascript", extension: "js", options: {} };
  const job = { order: { ...order, source: btoa("(a,b)=>a+b") }, seed: "kept" };

  await judge.judge(job);
  await setImmediate();
  const second = judge.judge(job);
  warmUps[0]();
  expect(await second).toMatchObject({ report: { verdict: "pass" } });
  await setImmediate();
  await vi.advanceTimersByTimeAsync(WARM_MS);
  expect(close).not.toHaveBeenCalled();

  warmUps[1]();
  await vi.advanceTimersByTimeAsync(WARM_MS);
  expect(close).toHaveBeenCalledOnce();
  await close.mock.results[0].value;
});
