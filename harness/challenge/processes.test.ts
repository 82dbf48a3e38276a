import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ChallengeError } from "../errors.ts";
import { openContest } from "../index.ts";
import { makeContest, sumFiles, tempFolder, writeFiles } from "../testing/contest.ts";
import { readChallenge } from "./challenge.ts";
import { Task } from "./task.ts";

const load = (reference, settings = {}) => {
  const root = makeContest({ ...sumFiles(settings), "challenges/sum/reference.ts": reference });
  return Task.load(readChallenge(openContest(root), "sum"));
};
const ADD = "export default (a, b) => a + b;";

test("a reference that is stuck delays no other challenge", async () => {
  const folder = tempFolder();
  const [started, freed] = [join(folder, "started"), join(folder, "freed")];
  const stuck = load(
    `import fs from "node:fs"; fs.writeFileSync("${started}", ""); while (!fs.existsSync("${freed}")); ${ADD}`,
    { limits: { caseMs: 60_000 } },
  );
  await expect.poll(() => existsSync(started)).toBe(true);
  expect((await (await load(ADD)).suite("seed")).random).toHaveLength(200);
  writeFiles(folder, { freed: "" });
  expect((await stuck).fixed).toHaveLength(3);
});

test("idle processes do not pile up, and a task whose process has gone starts another", async () => {
  const log = join(tempFolder(), "pids");
  const tasks = [];
  for (let count = 0; count < 7; count++)
    tasks.push(
      await load(`import fs from "node:fs"; fs.appendFileSync("${log}", process.pid + " "); ${ADD}`),
    );
  const pids = readFileSync(log, "utf8").trim().split(" ");
  const alive = () => pids.filter((pid) => existsSync(`/proc/${pid}`));
  await expect.poll(alive, { timeout: 10_000 }).toEqual(pids.slice(-4));
  expect((await tasks[0].suite("seed")).random).toHaveLength(200);
});

test("a task outlives a failure of its code", async () => {
  const task = await load("export default (a, b) => (a === 404 ? process.exit(1) : a + b);");
  await expect(task.solve([{ ...task.fixed[0], input: [404, 0] }])).rejects.toBeInstanceOf(ChallengeError);
  expect(await task.solve(task.fixed)).toEqual([5, 13, 0]);
});
