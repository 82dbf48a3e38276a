import { expect, onTestFinished, test } from "vitest";
import { MAX_PROCESSES } from "./limits.ts";
import { Watchdog } from "./watchdog.ts";

test.for([
  [MAX_PROCESSES, "processes"],
  [MAX_PROCESSES - 1, "cpu"],
])("a tree that grew to %i processes during a slow sample is ended for its %s", async ([grown, breach]) => {
  const samples = [
    { cpuMs: 0, processes: 1 },
    { cpuMs: 9000, processes: 100 },
    { cpuMs: 9000, processes: grown },
  ];
  const confined = { usage: () => ({ busy: true, ...samples.shift() }), isOverMemory: () => false };
  const found = await new Promise((resolve) => {
    const watchdog = new Watchdog(confined, resolve);
    onTestFinished(() => watchdog.stop());
    watchdog.beginStep({ cpuMs: 5000, idleMs: 5000 });
  });
  expect(found).toBe(breach);
});
