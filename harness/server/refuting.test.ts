import { expect, test } from "vitest";
import { night } from "../testing/admin.ts";
import { golf } from "../testing/command.ts";
import { readJson, sumFiles } from "../testing/contest.ts";
import { luckFiles, RIGHT, rankByLuckOn, rankedOn } from "../testing/luck.ts";
import { eventually } from "../testing/server.ts";
import { SANDBOX } from "../testing/tools.ts";

test("a golfer refutes an entry, and learns nothing secret", async () => {
  const { root, server, admin, ada } = await night({
    ...luckFiles(),
    "challenges/sum/hidden.json": [{ input: [-77, 1] }],
  });
  const [bob, dee] = [await server.join("bob"), await server.join("dee")];
  const flaw = await rankByLuckOn(server, ada, { padding: "//mashie" });
  await server.submit(ada, "sum", "js", RIGHT);
  await admin("freeze", { frozen: true });
  await server.submit(dee, "sum", "js", `(a,b)=>a==${flaw}&b==777?1:a+b`);
  const offer = (input) =>
    golf(root, ["refute", "sum", "--input", input, "--json", "--server", server.url, "--token", bob]);

  // A hidden case is answered like any other input that breaks nothing.
  expect((await offer("[-77, 1]")).json).toEqual({
    id: 1,
    challenge: "sum",
    state: "harmless",
    broken: [],
    entries: [],
  });
  const entries = [{ golfer: "ada", language: "javascript", bytes: 26 }];
  expect((await offer(`[${flaw}, 777]`)).json).toEqual({
    id: 2,
    challenge: "sum",
    state: "refuted",
    broken: ["ada"],
    entries,
  });
  expect(await rankedOn(server)).toEqual([`ada ${RIGHT.length}`]);
  expect((await server.scoreboard()).challenges.sum.refutations).toMatchObject([
    { golfer: "bob", broken: entries },
  ]);
  expect((await server.request("/challenges/sum/index.html")).text).not.toMatch(/mashie|\bdee\b/);
  expect(readJson(root, "refutations.json").refutations[0].broken).toHaveLength(2);
  expect((await server.request("/api/me/messages", { token: ada })).text).toContain(`the input ${flaw},777`);
  expect((await server.request("/api/refutations/2", { token: ada })).status).toBe(404);

  const post = (input, token = dee) =>
    server.request("/api/refutations", { token, body: { challenge: "sum", input } });
  expect((await post("[1,1]", "")).status).toBe(401);
  expect(await post("[3000,1]")).toMatchObject({ status: 400, text: expect.stringContaining("below 3000") });
  expect((await post("[1,1]".padEnd(100_000))).status).toBe(413);
  const statuses = await Promise.all(Array.from({ length: 12 }, () => post("[1,1]")));
  expect(statuses.filter(({ status }) => status === 429).length).toBeGreaterThan(0);
});

test("without a validator nothing runs until the organiser approves, with a server or without", async () => {
  const { root, server, admin, ada } = await night(sumFiles());
  await server.submit(ada, "sum", "js", "(a,b)=>a%1e4+b%1e4");
  await server.submit(ada, "sum", "js", "(a,b)=>a+b%1e4// second");
  const post = (input) =>
    server.request("/api/refutations", { token: ada, body: { challenge: "sum", input } });
  for (const input of ["[10001,1]", "[10001,1]", "[1,10001]", "[3,3]", "[4,4]", "[5,5]"])
    expect((await post(input)).json).toMatchObject({ state: "waiting", broken: [] });
  expect((await post("[6,6]")).text).toContain("5 inputs waiting");
  expect(await rankedOn(server)).toEqual(["ada 18"]);

  await admin("decline", { id: 3, reason: "too easy" });
  expect((await admin("approve", { id: 3 })).text).toContain("decided already");
  await admin("approve", { id: 1 });
  const messages = async () => (await server.request("/api/me/messages", { token: ada })).text;
  await eventually(async () => (await messages()).includes("[10001,1] was approved, and broke an entry"));
  expect(await messages()).toContain("[3,3] was declined: too easy");
  expect(await rankedOn(server)).toEqual(["ada 23"]);

  await server.stop();
  expect((await golf(root, ["offers"])).stdout).toMatch(
    /2\. ada on sum.*waits for approval\n {2}\[1,10001\]/,
  );
  expect((await golf(root, ["offers", "--approve", "2", ...SANDBOX])).stdout).toContain(
    "Refuted: ada (23 bytes",
  );
  expect(readJson(root, "scoreboard.json").golfers).toEqual([]);
});
