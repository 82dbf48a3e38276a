import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openContest } from "../index.ts";
import { checkPullRequest } from "../operations/pull-requests/check.ts";
import { settlePullRequests } from "../operations/pull-requests/settle.ts";
import { enter, makeContest, readJson, writeFiles } from "./contest.ts";
import { needCommand, SANDBOX } from "./tools.ts";

export const PUSHED = "2026-03-01T12:00:00Z";
export const FORGED = "2001-01-01T00:00:00Z";

export const GIT_ENV = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.invalid",
  GIT_AUTHOR_DATE: FORGED,
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.invalid",
  GIT_COMMITTER_DATE: FORGED,
};

export function git(cwd, ...args) {
  needCommand("git");
  return execFileSync("git", args, { cwd, env: { ...process.env, ...GIT_ENV }, stdio: "pipe" })
    .toString()
    .trim();
}

export function commitAll(root) {
  git(root, "add", "--all");
  git(root, "commit", "--allow-empty", "--message", "Change");
  return git(root, "rev-parse", "HEAD");
}

export function makeRepository(root = makeContest()) {
  git(root, "init", "--initial-branch", "main");
  commitAll(root);
  return root;
}

/** A commit on top of main, which stays checked out. A change is a function, or files in which null deletes. */
export async function propose(root, ...changes) {
  git(root, "checkout", "--detach");
  for (const change of changes) {
    if (typeof change === "function") await change();
    for (const [path, content] of Object.entries(change)) {
      if (content === null) rmSync(join(root, path));
      else writeFiles(root, { [path]: content });
    }
    commitAll(root);
  }
  const head = git(root, "rev-parse", "HEAD");
  git(root, "checkout", "main");
  return head;
}

export const editRecord = (root, file, fields) =>
  writeFiles(root, { [`${file}.json`]: { ...readJson(root, `${file}.json`), ...fields } });

/** Stores a solution to `add` as `golf submit --no-score` does, then edits its record. */
export async function submitAdd(root, golfer, source, fields = {}) {
  const { file } = await enter(root, golfer, "add", "js", source, { score: false });
  editRecord(root, file, fields);
  return file;
}

export const review = (root, head, author = "ada", at = PUSHED) =>
  checkPullRequest(openContest(root), { head, author, at, sandbox: SANDBOX[1] });

export function merge(root, head, facts = {}) {
  const before = git(root, "rev-parse", "HEAD");
  git(root, "merge", "--no-ff", "--no-edit", head);
  const after = git(root, "rev-parse", "HEAD");
  return { number: 1, author: "ada", at: PUSHED, head, before, after, fromFork: true, ...facts };
}

export const settle = (root, ...merges) =>
  settlePullRequests(openContest(root), merges, { sandbox: SANDBOX[1] });

export const readText = (root, path) => readFileSync(join(root, path), "utf8");
