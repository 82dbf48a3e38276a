import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder, writeFiles } from "../testing/contest.ts";
import { isServed, markServed } from "./served.ts";

test("a server in another container counts until it stops touching its note", () => {
  const note = ".golf/serving.0123abcd.7";
  const root = writeFiles(tempFolder(), { [note]: "" });
  expect(isServed(root)).toBe(true);
  utimesSync(join(root, note), 0, Date.now() / 1000 - 60);
  expect(isServed(root)).toBe(false);
  markServed(root)();
  expect(readdirSync(join(root, ".golf"))).toEqual([".gitignore"]);
});
