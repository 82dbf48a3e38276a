import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { readJson, sumFiles, tempFolder, writeFiles } from "../testing/contest.ts";
import { SANDBOX } from "../testing/tools.ts";

test("an organiser and two golfers go from nothing to a post", async () => {
  const folder = tempFolder();
  const root = join(folder, "golf soirée");
  const run = async (status, ...args) => {
    const result = await golf(root, args);
    expect(result.status, result.stdout + result.stderr).toBe(status);
    return result;
  };
  expect((await golf(folder, ["init", "golf soirée"])).status).toBe(0);
  await run(0, "new", "sum");
  await run(0, "verify");

  // The organiser makes the skeleton their own. With one random case, a lucky answer can get in.
  writeFiles(root, {
    ...sumFiles({ random: 1 }),
    "challenges/sum/cases.json": '[\n  // The example.\n  { "input": [2, 3], "expected": 5 },\n]\n',
    "challenges/sum/generate.ts": "export default (r) => [r.int(0, 99), r.bool(0.1) ? -1 : r.int(0, 99)];",
    "long.js": "(a,b)=>{return a+b}//and some more",
    "right.js": "(a,b)=>{return a+b}",
    "lucky.js": "(a,b)=>~b?a+b:-5",
  });
  await run(0, "verify", "sum", "--update");
  for (const file of ["long.js", "right.js", "lucky.js"])
    await run(0, "submit", "sum", file, "--golfer", "ada", "--seed", "sum");
  await run(0, "submit", "sum", "right.js", "--golfer", "bo");
  const board = () =>
    readJson(root, "scoreboard.json").challenges.sum.entries.map(
      ({ rank, golfer, bytes }) => `${rank} ${golfer} ${bytes}`,
    );
  expect(board()).toEqual(["1 ada 16", "2 bo 19"]);

  const { json } = await run(1, "fuzz", "sum", "--seconds", "8", "--save", "--json", ...SANDBOX);
  expect(json).toMatchObject({
    saved: 1,
    entries: [
      { golfer: "ada", failure: { actual: -5 } },
      { golfer: "bo", failed: 0 },
    ],
  });
  expect(json.entries[0].failed).toBeLessThan(json.entries[0].tried);
  expect(readFileSync(join(root, "challenges/sum/cases.json"), "utf8")).toMatch(
    /The example[\s\S]*"input":\[\d+,-1\]/,
  );
  expect((await run(0, "score", ...SANDBOX)).stdout).toMatch(/ada\/16-\w+\.js: pass -> wrong/);
  expect(board()).toEqual(["1 ada 19", "1 bo 19"]);
  await run(0, "verify", "sum");
  expect((await run(0, "post", "sum", "--golfer", "ada")).stdout).toBe(
    "# JavaScript, <s>34</s> 19 bytes\n\n```\n(a,b)=>{return a+b}\n```\n",
  );
});
