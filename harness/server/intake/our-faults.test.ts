import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeContest, writeFiles } from "../../testing/contest.ts";
import { eventually, startServer } from "../../testing/server.ts";

const inboxOf = (root) => readdirSync(join(root, ".golf/inbox"));

test.each([
  ["throws", "export default () => { throw new Error('putter'); };"],
  ["ends its process", "export default () => process.exit(7);"],
])(
  "a checker that %s is a 503, and the submission ranks by its own time once that is mended",
  async (_, checker) => {
    const root = makeContest({
      "challenges/add/check.ts": checker,
      "contest.json": { closes: "2999-01-01T00:00:00Z" },
    });
    const server = await startServer(root);
    const token = await server.join("ada");
    const { status, json, text } = await server.submit(token, "add", "js", "(a,b)=>a+b");
    expect([status, json.verdict, inboxOf(root)]).toEqual([503, undefined, [`${json.id}.json`]]);
    expect(text).not.toContain("putter");
    expect((await server.check(token, "add", "js", "(a,b)=>a+b")).status).toBe(503);
    await eventually(() => server.output.stderr.includes("Cannot judge"));

    writeFiles(root, { "contest.json": { closes: new Date().toISOString() } });
    rmSync(join(root, "challenges/add/check.ts"));
    await eventually(async () => (await server.replyTo(token, json.id)).json.rank === 1);
    expect(inboxOf(root)).toEqual([]);
  },
);

test("a missing interpreter is a 503, and the submission waits across a restart", async () => {
  const language = (tool) => ({
    "contest.json": { extraLanguages: { shell: { extension: "shl", command: [tool, "{source}"] } } },
  });
  const root = makeContest(language("no-such-shell"));
  const first = await startServer(root);
  const token = await first.join("ada");
  const { status, json } = await first.submit(token, "add", "shell", "read a;read b;echo $((a+b))");
  expect([status, json.error]).toEqual([503, expect.stringContaining("lacks shell")]);
  await first.stop();
  writeFiles(root, { ...language("sh"), ".golf/inbox/torn.json": "{" });
  const second = await startServer(root);
  expect((await second.replyTo(token, json.id)).json).toMatchObject({ verdict: "pass", rank: 1 });
  expect(second.output.stderr).toContain(".golf/inbox/torn.json");
});

test("what cannot be put in the inbox is not acknowledged", async () => {
  const root = makeContest();
  const server = await startServer(root);
  const token = await server.join("ada");
  writeFileSync(join(root, ".golf/inbox"), "");
  const { status, text } = await server.send(token, "add", "js", "(a,b)=>a+b");
  expect([status, text.includes(root)]).toEqual([500, false]);
  rmSync(join(root, ".golf/inbox"));
  expect((await server.submit(token, "add", "js", "(a,b)=>a+b")).json.rank).toBe(1);
});
