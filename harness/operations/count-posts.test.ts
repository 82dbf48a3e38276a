import { join } from "node:path";
import { expect, test } from "vitest";
import { count } from "../index.ts";
import { tempFolder, writeFiles } from "../testing/contest.ts";

test.for([
  ["a.md", "# Japt `-x`, 2 bytes\n\n    ò¬", 2, /in Japt, with the flags -x\.$/],
  ["a.md", "# Vyxal 3 `s`, 2 bytes\n\n    ᵛ∑", 2, /in Vyxal 3, with the flags s\.$/],
  ["a.md", "# Wobble `-n`, 3 bytes\n\n    a+b", 3, /with the flags -n, which are not counted\.$/],
  ["a.md", "# Wobble, score 7\n\n    a+b", 3, /gives no size/],
  ["a.txt", "# Ruby\n\n    p 1", 3, /gives no size/],
  ["a.txt", "# Wobble\n```\na+b\n```", 3, /gives no size/],
  ["a.md", "Only *prose*", 12, /no answer found, so all of it is counted/],
  ["a.txt", "# Ruby, 3 bytes\nif a\n\n    p 1", 29, /could be a program .* all of it is counted/],
  ["a.txt", "# Lists them\n`ls`", 17, /^$/],
])("%s holding %j is %i bytes", async ([name, content, bytes, notice]) => {
  const counted = await count(join(writeFiles(tempFolder(), { [name]: content }), name));
  expect(counted.bytes).toBe(bytes);
  expect(counted.notice ?? "").toMatch(notice);
});
