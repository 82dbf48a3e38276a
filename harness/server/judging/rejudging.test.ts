import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { challengeFiles, makeContest, sumFiles, writeFiles } from "../../testing/contest.ts";
import { eventually, startServer } from "../../testing/server.ts";
import { lacksLanguage } from "../../testing/tools.ts";

const doubling = (seven, more = {}) =>
  challengeFiles(
    "double",
    ["int"],
    "int",
    [
      [[2], 4],
      [[7], seven],
    ],
    more,
  );

test("the server itself ranks a rejected submission once its case is mended, at its first time", async () => {
  const root = makeContest(doubling(15));
  const server = await startServer(root);
  const { json } = await server.submit(await server.join("ada"), "double", "js", "n=>n*2");
  expect(json).toMatchObject({ verdict: "wrong", kept: true });
  const mended = new Date().toISOString();
  writeFiles(root, doubling(14));
  const { submitted } = await eventually(
    async () => (await server.scoreboard()).challenges.double.entries[0],
  );
  expect(submitted < mended).toBe(true);
});

test.skipIf(await lacksLanguage("python"))(
  "a case that is added while a submission is judged counts for it",
  async () => {
    const root = makeContest(doubling(14));
    const server = await startServer(root);
    const token = await server.join("ada");
    const started = join(root, "started");
    writeFiles(root, {
      "challenges/double/check.ts": `import { writeFileSync } from "node:fs";
      export default ({ output, expected }) => { writeFileSync(${JSON.stringify(started)}, ""); return output === expected ? undefined : "no"; };`,
    });
    const slow = "import time\nf=lambda n:time.sleep(.4*(n>2))or n*2*(n<9)";
    const { json } = await server.send(token, "double", "py", slow);
    await eventually(() => existsSync(started));
    writeFiles(root, { "challenges/double/hidden.json": [{ input: [9], expected: 18 }] });
    expect((await server.replyTo(token, json.id)).json.verdict).toBe("wrong");
    expect(existsSync(join(root, "solutions/double"))).toBe(false);
  },
);

test("a reference that hangs delays no other challenge", async () => {
  const root = makeContest({
    ...sumFiles({ limits: { caseMs: 600_000 } }),
    "challenges/sum/reference.ts":
      "export default () => { for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); };",
  });
  const server = await startServer(root);
  for (const path of ["/challenges/sum/", "/api/challenges/sum"]) server.request(path).catch(() => {});
  await server.send(await server.join("bob"), "sum", "js", "(a,b)=>a+b");
  expect((await server.submit(await server.join("ada"), "add", "js", "(a,b)=>a+b")).json.rank).toBe(1);
  expect((await server.request("/challenges/add/")).text).toContain("ada");
});
