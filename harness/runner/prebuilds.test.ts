import {
  chmodSync,
  chownSync,
  readdirSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openContest } from "../contest/contest.ts";
import { HarnessError } from "../errors.ts";
import { CACHE_LIMITS } from "../files/shared-cache.ts";
import { REFERENCE_LANGUAGE } from "../languages/index.ts";
import { DEFAULT_LIMITS } from "../model/limits.ts";
import { challengeFiles, judge, makeContest, snapshot, tempFolder, writeFiles } from "../testing/contest.ts";
import { lacksLanguage, lacksSandbox } from "../testing/tools.ts";
import { Runner } from "./runner.ts";

let cache = "";

beforeEach(() => {
  const home = tempFolder();
  vi.stubEnv("XDG_CACHE_HOME", home);
  cache = join(home, "golf/drivers");
});
afterEach(() => vi.unstubAllEnvs());

const LISTING = 'ls "$box"; od -An -N8 -tx8 /dev/urandom';

/** Each call has a new contest and a new runner. No two compilations of the default script give the same text. */
async function prebuilt(files = { "driver.c": "1" }, compile = LISTING, toolchain = {}) {
  const runner = await Runner.open(openContest(makeContest()), "auto");
  const code = { language: REFERENCE_LANGUAGE, flags: "", source: Buffer.from("0") };
  return runner.withExecutables(
    code,
    { signatures: [], limits: DEFAULT_LIMITS },
    async ([{ environment }]) => {
      Object.assign(environment.toolchain, toolchain);
      return String(await environment.prebuilt({ files, compile }));
    },
  );
}

const cachedFiles = () => readdirSync(cache).map((name) => join(cache, name));

test("a driver is compiled with only its own files, once for all contests", async () => {
  const first = await prebuilt();
  expect(first).toMatch(/^driver\.c\n +\w{16}\n$/);
  expect(await prebuilt()).toBe(first);
  expect(cachedFiles()).toHaveLength(1);
});

test("other files, another script or another toolchain each get a driver of their own", async () => {
  const first = await prebuilt();
  expect(await prebuilt({ "driver.c": "2" })).not.toBe(first);
  expect(await prebuilt(undefined, `${LISTING};`)).not.toBe(first);
  expect(await prebuilt(undefined, LISTING, { version: "0.1" })).not.toBe(first);
  expect(await prebuilt()).toBe(first);
});

test("a driver that does not compile is the machine's fault", async () => {
  const failing = prebuilt({}, "echo no stdio.h >&2; exit 1");
  await expect(failing).rejects.toThrow(HarnessError);
  await expect(failing).rejects.toThrow("no stdio.h");
});

test.for([
  ["cut short", (file) => truncateSync(file, statSync(file).size - 1)],
  ["emptied", (file) => truncateSync(file)],
  ["open to other users", (file) => chmodSync(file, 0o666)],
])("a cached driver that was %s is replaced", async ([, damage]) => {
  const first = await prebuilt();
  damage(cachedFiles()[0]);
  const second = await prebuilt();
  expect(second).toMatch(/^driver\.c\n +\w{16}\n$/);
  expect(second).not.toBe(first);
  expect(await prebuilt()).toBe(second);
});

test.for([
  ["is open to other users", () => chmodSync(cache, 0o777)],
  ["belongs to another user", () => chownSync(cache, 65534, 65534), "needs root"],
])("a cache that %s is neither read nor written", async ([, change, needsRoot], { skip }) => {
  skip(Boolean(needsRoot) && process.getuid() !== 0);
  const first = await prebuilt();
  const before = snapshot(cache);
  change();
  expect(await prebuilt()).not.toBe(first);
  expect(snapshot(cache)).toEqual(before);
});

test("a cache that cannot be made only costs time", async () => {
  writeFileSync(join(cache, ".."), "a file in the folder's place");
  expect(await prebuilt()).toMatch(/^driver\.c\n/);
});

test("runners that fill the cache at once leave one whole driver", async () => {
  const made = await Promise.all([prebuilt(), prebuilt(), prebuilt()]);
  expect(made).toContain(await prebuilt());
  expect(cachedFiles()).toHaveLength(1);
});

test.for([
  ["files", CACHE_LIMITS.files - 1, 0],
  ["bytes", 1, CACHE_LIMITS.bytes],
])("past its limit on %s, the cache drops what was used longest ago", async ([, count, size]) => {
  const first = await prebuilt();
  utimesSync(cachedFiles()[0], 1, 1);
  for (let index = 0; index < count; index++) {
    writeFiles(cache, { [`old-${index}`]: "" });
    truncateSync(join(cache, `old-${index}`), size);
    utimesSync(join(cache, `old-${index}`), 2 + index, 2 + index);
  }
  await prebuilt();
  await prebuilt({ "driver.c": "2" });
  expect(readdirSync(cache)).not.toContain("old-0");
  expect(cachedFiles()).toHaveLength(count + 1);
  expect(await prebuilt()).toBe(first);
});

test.skipIf(lacksSandbox || (await lacksLanguage("python")))(
  "a solution can write neither to the cache nor to its own copy of the driver",
  async () => {
    const root = makeContest(challengeFiles("written", [], "int", [[[], 0]]));
    const run = (source) => judge(root, "written", "py", source, { sandbox: "required", kind: "program" });
    await run("print(0)");
    const before = snapshot(cache);
    const targets = [...cachedFiles(), join(cache, "new"), "/box/prebuilt"];
    expect(targets).toHaveLength(3);
    const source = `n=0
for f in ${JSON.stringify(targets)}:
 try:open(f,"a").write("x");n+=1
 except OSError:0
print(n)`;
    expect((await run(source)).verdict).toBe("pass");
    expect(snapshot(cache)).toEqual(before);
  },
);
