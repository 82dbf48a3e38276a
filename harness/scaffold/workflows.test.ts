import { execFile, spawnSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { GOLF } from "../testing/command.ts";
import { REPOSITORY, tempFolder, writeFiles } from "../testing/contest.ts";
import { serveGitHub } from "../testing/github.ts";
import {
  commitAll,
  GIT_ENV,
  git,
  makeRepository,
  PUSHED,
  propose,
  readText,
} from "../testing/pull-requests.ts";
import { scaffoldedContest } from "../testing/scaffolded.ts";
import { writeScripts } from "../testing/toolchains.ts";
import { lacksCommand, lacksSandbox } from "../testing/tools.ts";

const newContest = async () => makeRepository(await scaffoldedContest());
const NAMES = ["entry", "guard", "pages", "schedule", "scoreboard"];
const workflow = (root, name) => parse(readText(root, `.github/workflows/${name}.yml`));

test.skipIf(lacksCommand("actionlint"))("actionlint finds nothing", async () => {
  const linted = spawnSync("actionlint", { cwd: await newContest(), encoding: "utf8" });
  expect(linted).toMatchObject({ status: 0, stdout: "" });
  const own = spawnSync("actionlint", [".github/workflows/pages.yml"], { cwd: REPOSITORY, encoding: "utf8" });
  expect(own).toMatchObject({ status: 0, stdout: "" });
});

test("the steps that run golfers' code have no token, in jobs that cannot write", async () => {
  const root = await newContest();
  for (const { jobs, permissions } of [workflow(root, "entry"), workflow(root, "scoreboard")]) {
    expect(JSON.stringify([permissions, jobs.judge])).not.toMatch(/"write"|secrets\./);
    expect(jobs.judge.steps[0].with["persist-credentials"]).toBe(false);
    expect(jobs.judge.steps.find(({ run }) => /pull-request (check|settle)/.test(run)).env).toBeUndefined();
  }
});

test("no workflow waits for an event that GitHub blocks in public repositories", async () => {
  const root = await newContest();
  const events = NAMES.flatMap((name) => Object.keys(workflow(root, name).on));
  expect(new Set(events)).toEqual(
    new Set(["pull_request", "workflow_run", "push", "workflow_dispatch", "workflow_call", "schedule"]),
  );
});

test("of the contest's own workflows, only Entry sets Guard off", async () => {
  const root = await newContest();
  const { workflows } = workflow(root, "guard").on.workflow_run;
  const names = NAMES.map((name) => workflow(root, name).name);
  expect(workflows[0]).toBe("**");
  expect(names.filter((name) => !workflows.includes(`!${name}`))).toEqual(["Entry"]);
});

test("the schedule starts the scoreboard for a missed moment at once, for a near one on time, and for no later one", async () => {
  const cwd = await newContest();
  const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
  const tools = tempFolder();
  symlinkSync(GOLF, join(tools, "golf"));
  // The clock is a file, which only sleeping moves.
  writeScripts(tools, {
    gh: 'if [ "$1" = run ]; then echo "$LAST_RUN"; else echo "$*"; fi',
    sleep: `echo "sleep $((($1 + 30) / 60))"; echo $(($(cat ${tools}/clock) + $1)) >${tools}/clock`,
    date: `[ "$1" = -d ] || set -- -d "@$(cat ${tools}/clock)" "$@"; exec /bin/date "$@"`,
  });
  const { run } = workflow(cwd, "schedule").jobs.wait.steps.at(-1);
  const linesWith = (times, lastRun) => {
    writeFiles(cwd, { "contest.json": times });
    writeFiles(tools, { clock: String(Math.floor(Date.now() / 1000)) });
    const env = { LAST_RUN: lastRun, GITHUB_REF_NAME: "main", PATH: `${tools}:${process.env.PATH}` };
    const { stdout, status } = spawnSync("bash", ["-ec", run], { cwd, env, encoding: "utf8" });
    return status === 0 ? stdout.split("\n").filter(Boolean) : status;
  };
  const start = "workflow run scoreboard.yml --ref main";
  const times = { opens: inMinutes(-30), frozen: inMinutes(40), closes: inMinutes(200) };
  expect(linesWith(times, inMinutes(-60))).toEqual([start, "sleep 40", start]);
  expect(linesWith({ ...times, frozen: undefined }, inMinutes(-10))).toEqual([]);
  expect(linesWith({ closes: "soon" }, inMinutes(-10))).toBe(2);
});

test("the guard fails a commit that changes the workflows, and one that it cannot fetch", async () => {
  const origin = await newContest();
  const honest = await propose(origin, { "solutions/digit-sum/ada/a.js": "0" });
  const forging = await propose(origin, { ".github/workflows/entry.yml": "name: Entry" });
  git(origin, "update-ref", "refs/pull/1/head", honest);
  git(origin, "update-ref", "refs/pull/2/head", forging);
  commitAll(writeFiles(origin, { ".github/golf-settled": "moved on since" }));
  const [cwd, tools] = [tempFolder(), writeFiles(tempFolder(), { gh: '#!/bin/sh\necho "$@"' })];
  chmodSync(join(tools, "gh"), 0o755);
  git(cwd, "clone", "--no-local", origin, ".");
  const { run } = workflow(origin, "guard").jobs.guard.steps.at(-1);
  const marks = [honest, forging, "1".repeat(40)].map((HEAD) => {
    const env = { ...GIT_ENV, HEAD, GITHUB_REPOSITORY: "club/contest", PATH: `${tools}:${process.env.PATH}` };
    const { stdout } = spawnSync("bash", ["-ec", run], { cwd, env, encoding: "utf8" });
    return new RegExp(`club/contest/statuses/${HEAD} .*state=(\\w+)`).exec(stdout)?.[1];
  });
  expect(marks).toEqual(["success", "failure", "failure"]);
});

test.skipIf(lacksSandbox || lacksCommand("jq"))("their scripts take an entry to the scoreboard", async () => {
  const origin = await newContest();
  git(origin, "config", "receive.denyCurrentBranch", "updateInstead");
  const head = await propose(origin, { "solutions/digit-sum/ada/a.js": "f=n=>n&&n%10+f(n/10|0)" });
  git(origin, "update-ref", "refs/pull/1/head", head);
  const pull = {
    number: 1,
    author: "ada",
    head,
    commits: [],
    merged: "2026-04-01T00:00:00Z",
    runs: [PUSHED],
  };
  const temp = tempFolder();
  symlinkSync(GOLF, join(temp, "golf"));
  const runner = {
    RUNNER_TEMP: temp,
    GITHUB_OUTPUT: join(temp, "output"),
    PATH: `${temp}:${process.env.PATH}`,
  };
  const event = { HEAD: head, AUTHOR: "ada", OPENED: PUSHED, GITHUB_REF: "refs/heads/main" };
  const env = { ...process.env, ...GIT_ENV, ...(await serveGitHub([pull])), ...runner, ...event };
  const runJob = async (name, job, more = {}) => {
    const cwd = tempFolder();
    git(cwd, "clone", "--no-local", origin, ".");
    for (const { run } of workflow(origin, name).jobs[job].steps) {
      if (run && !run.includes("install-golf"))
        await promisify(execFile)("bash", ["-ec", run], { cwd, env: { ...env, ...more } });
    }
  };

  await runJob("entry", "judge");
  git(origin, "merge", "--squash", head);
  pull.commits.push(commitAll(origin));
  await runJob("scoreboard", "judge");
  await runJob("scoreboard", "publish", { JUDGED: readText(temp, "output").trim().replace("commit=", "") });
  const { entries } = JSON.parse(readText(origin, "scoreboard.json")).challenges["digit-sum"];
  expect(entries).toMatchObject([{ golfer: "ada", submitted: PUSHED }]);
  await runJob("scoreboard", "judge");
  expect(readText(temp, "settled.patch")).toBe("");
});
