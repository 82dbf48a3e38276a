import { expect, test } from "vitest";
import { issueToken, openContest } from "../index.ts";
import { makeContest, sumFiles, tempFolder, writeFiles } from "../testing/contest.ts";
import { startServer } from "../testing/server.ts";
import { exportAt, store } from "../testing/site.ts";
import { loadSite } from "../web/site.ts";

const REFERENCE = "export default (a, b) => a + b + 0 * Number('81818');";

test("no page, route or export shows more than contest.json allows, in a contest that never closes", async () => {
  const root = makeContest({
    ...sumFiles(),
    "challenges/sum/reference.ts": REFERENCE,
    "contest.json": { sources: "public" },
  });
  const disqualified = { reason: "RULING", at: "2020-01-01T11:00:00Z" };
  const ada = store(root, "ada", "sum", "js", "(a,b)=>a+b//MASHIE");
  const bob = store(root, "bob", "sum", "js", `(a,b)=>a+b//SPOON${"!".repeat(200)}`, {
    flags: "--title=NIBLICK",
  });
  store(root, "cy", "sum", "py", "lambda a,b:a+b#CLEEK", { disqualified });
  const [adas, bobs, reference] = [["MASHIE", ada.id], ["SPOON", "NIBLICK", bob.id], ["81818"]];
  const secrets = [...adas, ...bobs, ...reference, "CLEEK", "RULING"];
  const foundIn = (text) => secrets.filter((secret) => text.includes(secret));

  const pages = (await loadSite(openContest(root), { live: true })).paths();
  const api = ["ada", "bob", "cy"].flatMap((name) => [
    `golfers/${name}/history`,
    `golfers/${name}/submissions`,
  ]);
  const paths = [
    ...pages.filter((path) => !/^assets|how-to/.test(path)),
    ...["scoreboard", "challenges", "challenges/sum", "golfers", ...api].map((path) => `api/${path}`),
  ];
  const tokenOf = async (name) => (await issueToken(openContest(root), name)).token;
  const tokens = { ada: await tokenOf("ada"), bob: await tokenOf("bob"), dee: await tokenOf("dee") };
  const server = await startServer(root);
  const shownTo = async (token) => {
    const replies = await Promise.all(paths.map((path) => server.request(`/${path}`, { token })));
    return foundIn(replies.map(({ text }) => text).join());
  };
  const answerFor = async (token) =>
    (await server.check(token, "sum", "js", "(a,b)=>a+b", { tryInput: "[70,7]" })).json.tried.expected;
  const out = tempFolder();
  const exported = async () => foundIn(Object.entries(await exportAt(root, out)).join());

  expect([await shownTo(), await exported(), await answerFor(tokens.dee)]).toEqual([secrets, secrets, 77]);

  writeFiles(root, { "contest.json": {} });
  // The public comes last, to meet any page that was kept for a golfer.
  expect(await shownTo(tokens.ada)).toEqual(adas);
  expect(await shownTo(tokens.bob)).toEqual(bobs);
  expect([await shownTo(), await exported(), await answerFor(tokens.ada)]).toEqual([[], [], undefined]);
  expect((await server.request("/challenges/sum/")).text).toContain("has no closing time");

  writeFiles(root, { "contest.json": { sources: "longer" } });
  expect(await shownTo(tokens.ada)).toEqual([...adas, ...bobs, ...reference]);
  expect(await shownTo(tokens.bob)).toEqual(bobs);
  expect([await answerFor(tokens.ada), await answerFor(tokens.bob)]).toEqual([77, undefined]);
  expect([await shownTo(tokens.dee), await shownTo(), await exported()]).toEqual([[], [], []]);

  writeFiles(root, { "golfers.json": { golfers: { ada: { banned: true } } } });
  expect(await shownTo(tokens.ada)).toEqual(adas);
  expect((await server.request("/api/golfers/..%2F..%2Fx/submissions", { token: tokens.bob })).status).toBe(
    400,
  );
});
