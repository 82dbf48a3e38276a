import { mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, snapshot, tempFolder, writeFiles } from "../testing/contest.ts";
import { initToServe } from "./init-to-serve.ts";

test("an empty volume becomes a contest once, however often the start is killed", async () => {
  const root = writeFiles(tempFolder(), { "lost+found/#12": "kept", ".golf-new.tmp/contest.json": "{ half" });
  expect(await initToServe(root, "fizz-buzz")).toBe(true);
  expect(readJson(root, "contest.json")).toMatchObject({ title: "Code golf", opens: "later" });
  expect(readdirSync(join(root, "challenges"))).toEqual(["fizz-buzz"]);
  const made = snapshot(root);
  expect(made["lost+found/#12"]).toBe("kept");
  expect(await initToServe(root, "all")).toBe(false);

  // As if it had been killed while it moved the files up.
  mkdirSync(join(root, ".golf-new"));
  for (const name of ["challenges", "reference"]) renameSync(join(root, name), join(root, ".golf-new", name));
  expect(await initToServe(root)).toBe(true);
  expect(snapshot(root)).toEqual(made);
});

test("a volume that holds something else is left as it is, and so is one with a mistaken id", async () => {
  const root = writeFiles(tempFolder(), { PG_VERSION: "15" });
  await expect(initToServe(root)).rejects.toThrow("holds PG_VERSION");
  expect(snapshot(root)).toEqual({ PG_VERSION: "15" });
  const empty = tempFolder();
  await expect(initToServe(empty, "fizzbuzz")).rejects.toThrow('"fizz-buzz"');
  expect(readdirSync(empty)).toEqual([]);
});
