import { spawnSync } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf, pathWith } from "../testing/command.ts";
import {
  challengeFiles,
  enter,
  makeContest,
  REPOSITORY,
  readJson,
  snapshot,
  tempFolder,
  writeFiles,
} from "../testing/contest.ts";
import { lacksLanguage, lacksSandbox } from "../testing/tools.ts";

const lacksPython = await lacksLanguage("python");

function pathWithFake(name, script, ...others) {
  const folder = writeFiles(pathWith(...others), { [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, name), 0o755);
  return folder;
}

test.for([
  ["missing", () => pathWith()],
  ["unable to start", () => pathWithFake("bwrap", "echo 'bwrap: No permissions' >&2; exit 1")],
])("with bubblewrap %s, check says so and works, while score stops and drops nothing", async ([, path]) => {
  const root = makeContest({ "a.js": "(a,b)=>a+b" });
  const env = { PATH: path(), GOLF_SANDBOX: "bubblewrap" };
  const submitted = await golf(root, ["submit", "add", "a.js", "--golfer", "ada"], { env });
  expect(submitted).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Running without a sandbox.*\n$/),
  });
  const before = snapshot(root);
  expect(await golf(root, ["score", "--rejudge"], { env })).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("No sandbox"),
  });
  expect(snapshot(root)).toEqual(before);
  expect((await golf(root, ["score"], { env })).status).toBe(0);
  expect((await golf(root, ["doctor", "--json"], { env })).json.sandbox.ok).toBe(false);
});

test.skipIf(lacksPython || lacksSandbox)(
  "a missing language is our fault, and its entries stay as last judged",
  async () => {
    const root = makeContest({ "a.py": "int.__add__" });
    const { file } = await enter(root, "ada", "add", "py", "int.__add__");
    const env = { PATH: pathWith("bwrap") };
    const fix = expect.stringContaining("Install it with: sudo apt-get install python3");
    expect(await golf(root, ["check", "add", "a.py"], { env })).toMatchObject({ status: 3, stderr: fix });
    expect(await golf(root, ["score", "--rejudge"], { env })).toMatchObject({ status: 0, stderr: fix });
    expect(await golf(root, ["score", "--rejudge", "--check"], { env })).toMatchObject({
      status: 3,
      stderr: fix,
    });
    const { status, json } = await golf(root, ["doctor", "--json"], { env });
    expect(status).toBe(1);
    expect(json.languages.slice(0, 2)).toMatchObject([
      { status: "ok", version: process.versions.node },
      { status: "missing", problem: fix },
    ]);

    writeFiles(root, {
      [`${file}.json`]: { ...readJson(root, `${file}.json`), toolchain: "2.7" },
      "solutions/add/bo/a.py": "sum",
    });
    expect((await golf(root, ["score"], { env })).status).toBe(3);
    expect((await golf(root, ["score"])).stderr).toMatch(
      /Python 3 is 3\.\S+ here, but records were judged with 2\.7/,
    );
  },
);

test.skipIf(await lacksLanguage("c"))("a broken compiler is not blamed on the golfer", async () => {
  const root = makeContest();
  await enter(root, "ada", "add", "c", "f(a,b){return a+b;}");
  const env = { PATH: pathWithFake("gcc", "echo gcc 12.2.0 is broken >&2; exit 1") };
  const { status, stderr } = await golf(root, ["score", "--rejudge", "--sandbox", "off"], { env });
  expect({ status, stderr }).toEqual({ status: 3, stderr: expect.stringContaining("fails its self-test") });
  expect(readJson(root, "scoreboard.json").challenges.add.entries).toHaveLength(1);
});

// Run by anyone else, every other test already shows this.
test.runIf(process.getuid() === 0 && !lacksSandbox && !(await lacksLanguage("c")))(
  "the sandbox and its limits work for an ordinary user too",
  () => {
    const root = makeContest({
      ...challengeFiles("add", ["int", "int"], "int", [[[2, 3], 5]], {
        io: "strict",
        limits: { memoryMiB: 64 },
      }),
      "right.c": "f(a,b){return a+b;}",
      "hungry.c": "f(){for(;;)memset(malloc(1<<20),1,1<<20);}",
      "forks.c": "f(){for(;;)fork();}",
    });
    const copy = tempFolder();
    for (const name of ["dist", "package.json"])
      cpSync(join(REPOSITORY, name), join(copy, name), { recursive: true });
    cpSync(process.execPath, join(copy, "node"));
    for (const folder of [root, copy]) chmodSync(folder, 0o755);
    const nobody = { cwd: root, uid: 65534, gid: 65534, env: { PATH: "/usr/bin:/bin" } };
    // Node may be in a folder that only root can enter, and a copy of it may lack its libraries.
    const node = [process.execPath, join(copy, "node"), "node"].find(
      (path) => spawnSync(path, ["-v"], nobody).status === 0,
    );
    const verdicts = ["right.c", "hungry.c", "forks.c"].map((file) => {
      const args = [join(copy, "dist/golf.cjs"), "check", "add", file, "--sandbox", "required", "--json"];
      return JSON.parse(spawnSync(node, args, nobody).stdout).verdict;
    });
    expect(verdicts).toEqual(["pass", "memory-limit", "memory-limit"]);
  },
);
