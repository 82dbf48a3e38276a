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
