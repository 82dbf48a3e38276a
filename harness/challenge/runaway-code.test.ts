import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest, readJson, sumFiles } from "../testing/contest.ts";

const inCall = (code) => `export default (a, b) => { ${code}; return a + b };`;
const atLoad = (code) => `${code}; export default (a, b) => a + b;`;

test.for([
  ["exits in a call", inCall("process.exit(0)"), "ended its process with exit status 0"],
  ["exits on loading", atLoad("process.exit(0)"), "ended its process with exit status 0"],
  ["fills the heap", inCall("for (const all = []; ; ) all.push(Array(1e6).fill(a))"), "used over 1,024 MiB"],
  ["fills Buffers", inCall("for (const all = []; ; ) all.push(Buffer.alloc(1e7, 1))"), "used over 1,024 MiB"],
  [
    "rejects a promise",
    inCall('Promise.reject(new Error("oops"))'),
    'left a promise that was rejected with "oops"',
  ],
  ["is async", 'export default async () => { throw new Error("oops") };', "gave a promise"],
  ["leaves an interval", atLoad("setInterval(() => {}, 1000)"), "left a timer running"],
  ["leaves a short timer", inCall("setTimeout(() => {}, 0)"), "left a timer running"],
])("a reference that %s is named, and other challenges are scored", async ([, code, complaint]) => {
  const root = makeContest({
    ...sumFiles({ limits: { caseMs: 30_000 } }),
    "challenges/sum/reference.ts": code,
    "solutions/sum/ada/a.js": "(a,b)=>a+b",
    "solutions/add/ada/a.js": "(a,b)=>a+b",
  });
  const { status, stderr } = await golf(root, ["score", "--sandbox", "auto"]);
  expect(stderr).toContain(`challenges/sum/reference.ts ${complaint}`);
  expect(status).toBe(3);
  expect(readJson(root, "scoreboard.json").challenges.add.entries).toHaveLength(1);
});

test("what challenge code prints stays out of the JSON", async () => {
  const root = makeContest({
    ...sumFiles(),
    "challenges/sum/reference.ts": atLoad('console.log("one"); process.stdout.write("two\\n")'),
    "a.js": "(a,b)=>a+b",
  });
  const { json, stderr } = await golf(root, ["check", "sum", "a.js", "--json"]);
  expect([json.verdict, stderr]).toEqual(["pass", expect.stringContaining("one\ntwo")]);
});
