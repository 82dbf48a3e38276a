import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { golf, pathWith, startGolf } from "../../testing/command.ts";
import { makeContest, tempFolder, writeFiles } from "../../testing/contest.ts";
import { ageLocks } from "../../testing/locks.ts";
import { fakeConda } from "../../testing/toolchains.ts";

const callsOf = (folder) => readFileSync(join(folder, "calls"), "utf8").trim().split("\n");
const environmentsIn = (store) => readdirSync(join(store, ".environments"));
const until = (holds) => vi.waitUntil(holds, { timeout: 200_000 });

test.for(["micromamba", "mamba", "conda"])(
  "%s installs a language once, from conda-forge alone",
  async (name) => {
    const { folder, env } = fakeConda(name);
    env.PATH = `${folder}:${pathWith("mkdir", "chmod")}`;
    const run = () => golf(tempFolder(), ["install", "sed"], { env });
    expect(await run()).toMatchObject({ status: 0, stdout: "sed 9.9 is installed.\n" });
    expect(await run()).toMatchObject({ status: 0, stdout: "sed 9.9 is here already.\n" });
    expect(callsOf(folder)).toEqual([
      expect.stringMatching(/--override-channels --channel conda-forge sed$/),
    ]);
  },
);

test("of two installs at once, one shows its progress and the other waits for it", async () => {
  const { folder, env } = fakeConda();
  writeFiles(folder, { hold: "" });
  const runs = [1, 2].map(() => startGolf(folder, ["install", "sed"], { env }));
  const said = () => runs.map(({ output }) => output.stderr).join();
  await until(() => said().includes("sed: Linking sed") && said().includes("waiting for another"));
  rmSync(join(folder, "hold"));
  const results = await Promise.all(runs.map(({ done }) => done));
  expect(results.map(({ status }) => status)).toEqual([0, 0]);
  expect(callsOf(folder)).toHaveLength(1);
});

test.for(["SIGINT", "SIGKILL"])(
  "after %s nothing half made is used, and the next install clears it",
  async (signal) => {
    const { folder, store, env } = fakeConda();
    writeFiles(folder, { hold: "" });
    const { child, output, done } = startGolf(folder, ["install", "sed"], { env });
    await until(() => output.stderr.includes("Linking"));
    child.kill(signal);
    expect((await done).status).toBe(signal === "SIGINT" ? 130 : null);
    expect(existsSync(join(store, "sed"))).toBe(false);
    ageLocks(store);
    rmSync(join(folder, "hold"));
    expect((await golf(folder, ["install", "sed"], { env })).stdout).toBe("sed 9.9 is installed.\n");
    expect(environmentsIn(store)).toHaveLength(1);
  },
);

test("a failed install gives the installer's reason, and leaves nothing", async () => {
  const { store, env } = fakeConda();
  const root = makeContest({ "contest.json": { toolchains: { sed: "77" } } });
  const stderr = expect.stringContaining(
    "could not install sed=77 from conda-forge: error: nothing provides",
  );
  expect(await golf(root, ["install"], { env })).toMatchObject({ status: 3, stderr });
  expect(environmentsIn(store)).toEqual([]);
});

test("a link that leads nowhere is replaced, but a folder that someone made is not", async () => {
  const { folder, store, env } = fakeConda();
  symlinkSync("gone", join(store, "sed"));
  writeFiles(store, { "jq/notes": "mine" });
  const { json } = await golf(folder, ["install", "sed", "jq", "--json"], { env });
  expect(json.languages).toMatchObject([
    { status: "installed" },
    { status: "failed", problem: expect.stringContaining("Remove it with") },
  ]);
  expect(readdirSync(join(store, "jq"))).toEqual(["notes"]);
});

test("without an installer it says how to get one, and names Debian's package where there is no other", async () => {
  const env = { ...fakeConda().env, PATH: pathWith() };
  expect(await golf(tempFolder(), ["install", "jq", "brainfuck"], { env })).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/brainfuck is missing.* beef/),
    stderr: expect.stringMatching(/needs micromamba, mamba or conda.*https:/),
  });
});

test("--needed takes the languages of the contest's files that are missing", async () => {
  const env = { ...fakeConda().env, PATH: pathWith() };
  const root = makeContest({ "solutions/add/ada/a.sed": "", "challenges/reverse/reference.lua": "" });
  const { json } = await golf(root, ["install", "--needed", "--dry-run", "--json"], { env });
  expect(json.languages.map(({ id, status }) => `${id} ${status}`)).toEqual(["lua wanted", "sed wanted"]);
});
