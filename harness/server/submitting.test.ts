import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest, readJson } from "../testing/contest.ts";
import { startServer } from "../testing/server.ts";
import { SANDBOX } from "../testing/tools.ts";
import { PATHS } from "../web/paths.ts";

test("a served submission is stored as the command would store it, once", async () => {
  const root = makeContest({ "contest.json": { sources: "public" } });
  const server = await startServer(root);
  const token = await server.join("Ada");
  expect((await server.check(token, "add", "js", "(a,b)=>a+b")).json).toMatchObject({
    verdict: "pass",
    bytes: 10,
  });
  const wrong = await server.submit(token, "add", "javascript", "(a,b)=>a-b");
  expect([wrong.status, wrong.json.verdict]).toEqual([200, "wrong"]);
  expect(await server.scoreboard()).toMatchObject({ golfers: [] });

  const twins = await Promise.all(
    [1, 2].map(() => server.submit(token, "add", "javascript", "(a,b)=>a+b\n")),
  );
  const { id, submitted } = twins[0].json;
  for (const { json } of twins)
    expect(json).toMatchObject({ id, submitted, golfer: "Ada", bytes: 10, rank: 1 });
  const again = await server.submit(token, "add", "javascript", "(a,b)=>a+b\n");
  expect(again.json).toMatchObject({ id, submitted, repeated: true });
  expect(again.json.seed).not.toBe(twins[0].json.seed);
  expect((await server.replyTo(token, id)).json).toEqual(again.json);

  expect(readdirSync(join(root, "solutions/add/Ada"))).toHaveLength(2);
  expect(readdirSync(join(root, ".golf/inbox"))).toEqual([]);
  expect(await server.scoreboard()).toEqual(readJson(root, "scoreboard.json"));
  const { json } = await golf(root, ["score", "--check", "--json", ...SANDBOX]);
  expect(json).toMatchObject({ judged: 0, changed: false });
  expect((await server.stop()).status).toBe(0);
});

test("source is counted, stored and downloaded byte for byte", async () => {
  const root = makeContest({ "contest.json": { sources: "public" } });
  const server = await startServer(root);
  const token = await server.join("ada");
  for (const source of ["a\nb", "a\r\nb", "a\nb\n"])
    expect((await server.check(token, "add", "js", source)).json.bytes).toBe(3);
  expect((await server.check(token, "add", "js", "😁")).json).toMatchObject({ bytes: 4, chars: 1 });

  const source = Buffer.from("(a,b)=>a+b//'\xe9'\0<b>", "latin1");
  const { json } = await server.submit(token, "add", "js", undefined, {
    sourceBase64: source.toString("base64"),
  });
  expect(json).toMatchObject({ verdict: "pass", bytes: source.length, chars: null });
  expect(readFileSync(join(root, json.file))).toEqual(source);
  const path = PATHS.download(
    { golfer: "ada", challenge: "add", language: "javascript" },
    readJson(root, `${json.file}.json`).id,
  );
  const download = await fetch(`${server.url}/${path}`);
  expect(download.headers.get("content-disposition")).toMatch(/^attachment/);
  expect(Buffer.from(await download.arrayBuffer())).toEqual(source);
});
