import { expect, test } from "vitest";
import { serveGitHub } from "../../testing/github.ts";
import { PUSHED } from "../../testing/pull-requests.ts";
import { GitHub } from "./github.ts";

const OPENED = "2026-01-01T00:00:00Z";
const [HEAD, BASE] = ["a".repeat(40), "b".repeat(40)];
const run = (event, head_sha, display_title, created_at) => ({ event, head_sha, display_title, created_at });
// They come in bursts that fill more than a page within one second.
const laterRuns = (event) =>
  Array.from({ length: 1500 }, (_, index) =>
    run(event, BASE, "", `2026-03-02T00:00:0${Math.floor(index / 150)}Z`),
  );

async function firstSeen(otherRuns) {
  let requests = 0;
  const github = new GitHub(await serveGitHub([], { otherRuns, refuse: () => void requests++ }));
  return { at: await github.firstSeen(HEAD, OPENED), requests };
}

test("the run is asked for by commit, however many came later", async () => {
  const runs = [run("pull_request", HEAD, "", PUSHED), ...laterRuns("pull_request")];
  expect(await firstSeen(runs)).toEqual({ at: PUSHED, requests: 1 });
});

test("the first run counts, however many of the same commit came later", async () => {
  const later = laterRuns("pull_request").map((each) => ({ ...each, head_sha: HEAD }));
  expect((await firstSeen([run("pull_request", HEAD, "", PUSHED), ...later])).at).toBe(PUSHED);
});

test("the name of a run on pull_request, which a fork sets, counts for nothing", async () => {
  expect((await firstSeen([run("pull_request", BASE, `Entry ${HEAD}`, PUSHED)])).at).toBeUndefined();
});
