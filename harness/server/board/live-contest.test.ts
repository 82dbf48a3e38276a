import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openContest } from "../../index.ts";
import { makeContest } from "../../testing/contest.ts";
import { ContestStore } from "./contest-store.ts";
import { LiveContest } from "./live-contest.ts";

test("a request sees an edit that came while another request's reading was under way", async () => {
  const root = makeContest();
  const store = new ContestStore(root, "auto");
  const edit = (settings) => writeFileSync(join(root, "contest.json"), JSON.stringify(settings));
  const phases = [];
  const call = async (_, force) => {
    const snapshot = await store.look(force);
    if (phases.length === 0) {
      edit({ closes: "2020-01-01T00:00:00Z" });
      phases.push(live.refresh().then(() => live.snapshot.phase));
    }
    return snapshot;
  };
  const live = new LiveContest(openContest(root), await store.look(true), { call }, () => {});
  onTestFinished(() => live.close());
  edit({ title: "First" });
  await live.refresh();
  expect(await phases[0]).toBe("final");
});

// The rescorer reads again after each run, and runs again after each edit. So it would never stop.
test("reading the same files again is not an edit", async () => {
  const root = makeContest();
  const store = new ContestStore(root, "auto");
  // The real store is in another process, so its answers are copies.
  const call = async (_, force) => structuredClone(await store.look(force));
  const live = new LiveContest(openContest(root), await call("look", true), { call }, () => {});
  onTestFinished(() => live.close());
  let edits = 0;
  live.on("edited", () => edits++);
  await live.reread();
  expect(edits).toBe(0);
  writeFileSync(join(root, "contest.json"), JSON.stringify({ title: "Edited" }));
  await live.reread();
  await live.reread();
  expect(edits).toBe(1);
});
