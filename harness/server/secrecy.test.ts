import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadChallenge, standingSeed } from "../contest/challenges.ts";
import { openContest } from "../contest/contest.ts";
import { challengeFiles, enter, makeContest, readJson, sumFiles, writeFiles } from "../testing/contest.ts";
import { eventually, startServer } from "../testing/server.ts";
import { loadSite } from "../web/site.ts";

const FUTURE = "2999-01-01T00:00:00Z";
const inSeconds = (seconds) => new Date(Date.now() + 1000 * seconds).toISOString();

test("until the close no route shows a source, its hash or the reference; then all is revealed", async () => {
  const root = makeContest({ "contest.json": { closes: FUTURE }, ...sumFiles() });
  writeFiles(root, {
    "challenges/sum/reference.ts": "export default (a, b) => a + b + 0 * Number('81818');",
  });
  const server = await startServer(root);
  const token = await server.join("ada");
  await server.submit(token, "sum", "js", "(a,b)=>a+b//mashie", { flags: "--title=niblick" });
  const [{ file }] = readJson(root, "scoreboard.json").challenges.sum.entries;
  const secrets = ["mashie", "niblick", "81818", /-(\w+)\.js/.exec(file)[1]];
  const site = await loadSite(openContest(root), { live: true, now: Date.parse(FUTURE) + 1 });
  const api = ["scoreboard", "challenges", "challenges/sum", "languages", "golfers/ada/history"];
  const paths = [
    ...site.paths().filter((path) => !path.startsWith("assets/")),
    ...api.map((path) => `api/${path}`),
  ];
  const everything = async () =>
    (await Promise.all(paths.map((path) => server.request(`/${path}`)))).map(({ text }) => text).join();

  const before = await everything();
  for (const secret of [...secrets, root]) expect(before).not.toContain(secret);
  expect(existsSync(join(root, "seed-secret.txt"))).toBe(false);

  writeFiles(root, { "contest.json": { closes: inSeconds(1), finalCases: 100 } });
  await eventually(() => existsSync(join(root, "seed-secret.txt")));
  const after = await everything();
  for (const secret of secrets) expect(after).toContain(secret);
  expect((await server.submit(token, "sum", "js", "(a,b)=>a+b")).json.unranked).toBe("after the close");
});

test("a challenge is unknown until it opens", async () => {
  const later = (opens) => challengeFiles("birdie", ["int"], "int", [[[1], 1]], { opens });
  const root = makeContest({ ...later(FUTURE), "contest.json": { unranked: ["house"] } });
  await enter(root, "house", "birdie", "js", "a=>a");
  const server = await startServer(root);
  const token = await server.join("ada");
  const ask = async (id) => {
    const paths = [
      `/api/challenges/${id}`,
      `/challenges/${id}/`,
      `/api/golfers/house/history?challenge=${id}`,
    ];
    const replies = [
      ...paths.map((path) => server.request(path)),
      server.check(token, id, "js", "a=>a"),
      server.submit(token, id, "js", "a=>a"),
    ];
    return (await Promise.all(replies)).map(({ status, text }) => `${status} ${text}`);
  };
  expect(await ask("birdie")).toEqual(await ask("birdy"));
  for (const path of [
    "/",
    "/api/scoreboard",
    "/api/challenges",
    "/api/golfers/house/history",
    "/golfers/house.html",
  ])
    expect((await server.request(path)).text).not.toContain("birdie");
  expect(existsSync(join(root, ".golf/seed-secret"))).toBe(false);

  writeFiles(root, later(inSeconds(2)));
  await eventually(async () => (await server.scoreboard()).challenges.birdie);
  for (const reply of await ask("birdie")) expect(reply).toMatch(/^200/);
});

test("a failing solution cannot echo a hidden case, a ranking case or the standing seed", async () => {
  const root = makeContest({
    "contest.json": { closes: FUTURE },
    ...sumFiles({ random: 1 }),
    "challenges/sum/generate.ts": "export default (r) => [r.int(1e8, 9e8), 1];",
    "challenges/sum/hidden.json": [{ input: [5, 7373737] }],
  });
  const server = await startServer(root);
  const token = await server.join("ada");
  for (const echo of ["console.error(b)", "console.log(b)", "b", "eval('throw b')"]) {
    const { json, text } = await server.submit(token, "sum", "js", `(a,b)=>b>99?${echo}:a+b`);
    expect(json.failure.hidden).toBe(true);
    expect(text).not.toContain("7373737");
  }
  const [known] = (await server.check(token, "sum", "js", "(a,b)=>a>99?0:a+b", { seed: "mine" })).json.failure
    .input;
  const { json, text } = await server.submit(token, "sum", "js", `(a,b)=>a>99&&a!=${known}?a:a+b`, {
    seed: "mine",
  });
  expect([json.verdict, json.seed]).toEqual(["wrong", ""]);
  expect(json.failure).toEqual({ hidden: true, message: expect.stringContaining("secret") });
  expect(text).not.toContain(standingSeed(loadChallenge(openContest(root), "sum")));
  expect(text).not.toContain(readFileSync(join(root, ".golf/seed-secret"), "utf8").trim());
});
