import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { golf, startGolf } from "../testing/command.ts";
import { makeContest, sumFiles, writeFiles } from "../testing/contest.ts";

function watching(root, file) {
  const { output } = startGolf(root, ["check", "sum", file, "--watch", "--json"]);
  const reports = () =>
    output.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const nth = (index) => vi.waitUntil(() => reports()[index], { timeout: 60_000, interval: 20 });
  return { nth, output };
}

test("every save gets a verdict, by rename too, and the shortest pass can be submitted", async () => {
  const root = makeContest({ ...sumFiles(), "a.js": "(a,b)=>a+b+0\n" });
  const { nth } = watching(root, "a.js");
  expect(await nth(0)).toMatchObject({ verdict: "pass", bytes: 12, change: null });
  writeFileSync(join(root, ".a.js.swap"), "a=>b=>a+b\n");
  renameSync(join(root, ".a.js.swap"), join(root, "a.js"));
  expect(await nth(1)).toMatchObject({ verdict: "pass", bytes: 9, change: -3 });
  writeFileSync(join(root, "a.js"), "a=>a");
  const { verdict, best } = await nth(2);
  expect([verdict, best.bytes]).toEqual(["wrong", 9]);
  expect((await golf(root, ["submit", "sum", best.file, "--golfer", "ada", "--json"])).json).toMatchObject({
    bytes: 9,
    rank: 1,
  });
});

test("a module's imports are watched, and a save that cannot be bundled does not end the watch", async () => {
  const root = makeContest({
    ...sumFiles(),
    "work/a.ts": 'export { default } from "./lib/f.ts"',
    "work/lib/f.ts": "export default () => 0",
  });
  const { nth, output } = watching(root, "work/a.ts");
  expect((await nth(0)).verdict).toBe("wrong");
  writeFiles(root, { "work/lib/f.ts": "export default (" });
  expect(await nth(1)).toMatchObject({
    verdict: "compile-error",
    failure: { message: expect.stringContaining("lib/f.ts:1:") },
  });
  writeFiles(root, { "work/lib/f.ts": 'export { default } from "../../outside.ts"' });
  await vi.waitUntil(() => output.stderr.includes("outside this file's folder"), { timeout: 60_000 });
  writeFiles(root, { "work/lib/f.ts": "export default (a, b) => a + b" });
  expect((await nth(2)).verdict).toBe("pass");
});
