import { spawn } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { which } from "../sandbox/which.ts";
import { REPOSITORY, tempFolder } from "./contest.ts";
import { needCommand } from "./tools.ts";

export const GOLF = join(REPOSITORY, "dist/golf.cjs");

/** Starts the built command, which is killed when the test ends. `output` fills as it runs. */
export function startGolf(cwd, args, { env = {}, input = undefined, ...options } = {}) {
  const child = spawn(process.execPath, [GOLF, ...args], {
    cwd,
    env: { ...process.env, ...env },
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  const done = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await done;
  });
  return { child, output, done };
}

/** A slow machine adds progress lines. */
export const withoutProgress = (stderr) => stderr.replace(/^.* \(\d+ s\)\n/gm, "");

/** Runs the built command to its end. With `--json`, `json` is its parsed output. */
export async function golf(cwd, args, options = {}) {
  const result = await startGolf(cwd, args, options).done;
  const stderr = withoutProgress(result.stderr);
  return { ...result, stderr, json: args.includes("--json") ? JSON.parse(result.stdout) : undefined };
}

/** A PATH that has these commands and no others. */
export function pathWith(...commands) {
  commands.forEach(needCommand);
  const folder = tempFolder();
  for (const command of commands) symlinkSync(which(command), join(folder, command));
  return folder;
}

/** The environment of a machine on which no sandbox works. */
export const withoutSandbox = () => ({ PATH: pathWith(), GOLF_SANDBOX: "bubblewrap" });
