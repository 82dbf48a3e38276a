import { expect, test } from "vitest";
import { golf } from "../../testing/command.ts";
import { writeFiles } from "../../testing/contest.ts";
import {
  commitAll,
  editRecord,
  FORGED,
  git,
  makeRepository,
  PUSHED,
  propose,
  readText,
  review,
  submitAdd,
} from "../../testing/pull-requests.ts";
import { SANDBOX } from "../../testing/tools.ts";

test("a record's time and verdict are replaced, by today's cases on the base branch", async () => {
  const root = makeRepository();
  const head = await propose(root, () => submitAdd(root, "ada", "(a,b)=>a+b|0", { submitted: FORGED }));
  expect(await review(root, head)).toMatchObject({ accepted: true, submissions: [{ submitted: PUSHED }] });
  writeFiles(root, { "challenges/add/hidden.json": [{ input: [2 ** 40, 0], expected: 2 ** 40 }] });
  commitAll(root);
  const args = ["pull-request", "check", "--head", head, "--author", "ada", "--json", ...SANDBOX];
  expect(await golf(root, args)).toMatchObject({ status: 1, json: { submissions: [{ verdict: "wrong" }] } });
  expect(git(root, "status", "--porcelain")).toBe("");
});

test("a malformed record is refused with its place", async () => {
  const root = makeRepository();
  const head = await propose(root, () => submitAdd(root, "ada", "(a,b)=>a+b", { flags: 3 }));
  expect((await review(root, head)).problems[0].message).toMatch(/^solutions\/add\/ada\/.*\.json:6:/);
});

test("a file of flags stands in for a record", async () => {
  const root = makeRepository();
  const head = await propose(root, {
    "solutions/add/ada/a.js": "(a,b)=>a+b\n",
    "solutions/add/ada/a.js.json": { flags: "--use-strict" },
  });
  const submissions = [{ verdict: "pass", bytes: 22 }];
  expect(await review(root, head)).toMatchObject({ accepted: true, submissions });
});

test("a module is bundled with its helpers", async () => {
  const root = makeRepository();
  const head = await propose(root, {
    "solutions/add/ada/a.ts": 'export { default } from "./lib/sum.ts";',
    "solutions/add/ada/lib/sum.ts": "export default (a: number, b: number) => a + b;",
  });
  expect(await review(root, head)).toMatchObject({ accepted: true, submissions: [{ verdict: "pass" }] });
});

test("a disqualification cannot be edited out, deleted or copied round", async () => {
  const root = makeRepository();
  const file = await submitAdd(root, "ada", "(a,b)=>a+b", { disqualified: { reason: "no", at: PUSHED } });
  commitAll(root);
  for (const change of [
    () => editRecord(root, file, { disqualified: undefined }),
    { [file]: null, [`${file}.json`]: null },
    { [file]: "(a,b)=>b+a" },
    { "solutions/add/ada/copy.js": readText(root, file) },
  ]) {
    expect((await review(root, await propose(root, change))).problems[0].message).toContain("disqualified");
  }
});
