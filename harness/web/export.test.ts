import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest, snapshot, tempFolder, writeFiles } from "../testing/contest.ts";
import { exportAt, store } from "../testing/site.ts";

test("a second export removes a withdrawn submission, and nothing of anyone else's", async () => {
  const root = makeContest({ "contest.json": { sources: "public" } });
  const { file } = store(root, "ada", "add", "js", "WITHDRAWN");
  const out = join(root, "site");
  expect((await golf(root, ["site", "--out", "site"])).stdout).toContain("site/index.html");
  const theirs = { CNAME: "golf.example", "golfers/notes.txt": "mine" };
  writeFiles(out, theirs);
  rmSync(join(root, file));

  expect((await golf(root, ["site", "--out", "site", "--json"])).json).toMatchObject({
    removed: 3,
    problems: [],
  });
  expect(snapshot(out)).toMatchObject({ ...theirs, ".nojekyll": "" });
  expect(JSON.stringify(snapshot(out))).not.toContain("WITHDRAWN");
  expect(existsSync(join(out, "golfers/ada"))).toBe(false);
});

test("a file that it did not write is never replaced", async () => {
  const out = writeFiles(tempFolder(), { "index.html": "mine" });
  await expect(exportAt(makeContest(), out)).rejects.toThrow(/index.html: golf site did not make this/);
  expect(snapshot(out)).toEqual({ "index.html": "mine" });
});

test("neither an edited list nor a link leads a removal out of the folder", async () => {
  const around = writeFiles(tempFolder(), { "keep.txt": "mine" });
  const out = writeFiles(join(around, "out"), { ".golf-site.json": { files: ["../keep.txt"] } });
  await expect(exportAt(makeContest(), out)).rejects.toThrow(/inside this folder/);
  symlinkSync(around, join(out, "up"));
  writeFiles(out, { ".golf-site.json": { files: ["up/keep.txt"] } });
  await expect(exportAt(makeContest(), out)).rejects.toThrow(/did not make this/);
  expect(existsSync(join(around, "keep.txt"))).toBe(true);
});

test.each([".", "challenges", "solutions/site", "a-file", "a-file/site"])(
  "--out %s is refused",
  async (out) => {
    const { status, stderr } = await golf(makeContest({ "a-file": "" }), ["site", "--out", out]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("--out")]);
  },
);
