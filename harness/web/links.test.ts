import { posix } from "node:path";
import { expect, test } from "vitest";
import { challengeFiles, foundingContest, tempFolder, writeFiles } from "../testing/contest.ts";
import { exportAt, store } from "../testing/site.ts";

test.each([
  ["before the opening", "2019-01-01T00:00:00Z"],
  ["during the contest", "2020-01-01T12:00:00Z"],
  ["after the close", "2021-01-01T00:00:00Z"],
])("%s, every link is relative and leads to a file, and every page is linked to", async (_, time) => {
  const root = writeFiles(foundingContest("floor-tiling", "dominoes"), {
    ...challengeFiles("é t.é", [], "string", [[[], "x"]]),
    "contest.json": { opens: "2020-01-01T00:00:00Z", closes: "2020-01-02T00:00:00Z", unranked: ["house"] },
  });
  for (let size = 1; size <= 26; size++) store(root, "Ada", "floor-tiling", "py", "x".repeat(size));
  store(root, "ada", "é t.é", "js", "1");
  store(root, "house", "dominoes", "c", "2");
  store(root, "index", "dominoes", "js", "3");
  const files = await exportAt(root, tempFolder(), time);

  const linked = new Set();
  for (const [path, text] of Object.entries(files).filter(([path]) => path.endsWith(".html"))) {
    for (const [, link] of text.matchAll(/ (?:href|src)="([^"]*)"/g)) {
      const [address, anchor] = link.split("#");
      expect(address, path).toMatch(/^(\.\.?\/|$)/);
      const target = address ? posix.join(posix.dirname(path), decodeURIComponent(address)) : path;
      expect(Object.hasOwn(files, target), `${link} in ${path}`).toBe(true);
      if (anchor) expect(files[target].includes(`id="${anchor}"`), `${link} in ${path}`).toBe(true);
      linked.add(target);
    }
  }
  expect(Object.keys(files).filter((path) => !linked.has(path) && !/^(\.|assets\/)/.test(path))).toEqual([]);
});
