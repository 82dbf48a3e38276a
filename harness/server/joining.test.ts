import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest, snapshot } from "../testing/contest.ts";
import { JOIN_CODE, startServer } from "../testing/server.ts";

test("joining takes a free name only, and wrong codes are limited", async () => {
  const root = makeContest({ "contest.json": { unranked: ["House"] }, "solutions/add/Grace/notes/x": "" });
  const server = await startServer(root);
  const join = (name, code = JOIN_CODE) => server.request("/api/join", { body: { name, code } });
  const rivals = await Promise.all(["ada", "Ada", "ADA"].map((name) => join(name)));
  expect(rivals.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  for (const name of ["grace", "HOUSE"]) expect((await join(name)).status).toBe(409);
  for (const name of ["../x", "__proto__", "con", "<b>", ""])
    expect(await join(name)).toMatchObject({
      status: 400,
      json: { error: expect.stringContaining("1 to 39") },
    });
  expect((await join("constructor", ` ${JOIN_CODE.toUpperCase()}`)).status).toBe(200);

  const guesses = await Promise.all(Array.from({ length: 40 }, (_, guess) => join("eve", `guess ${guess}`)));
  expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([403, 429]));
  expect(guesses.find(({ status }) => status === 429).headers.get("retry-after")).toMatch(/^[1-9]/);
});

test("tokens are kept hashed, speak for one golfer, and are made and revoked while the server runs", async () => {
  const root = makeContest();
  const server = await startServer(root);
  const token = (await golf(root, ["token", "Ada"])).stdout.trim().split("\n").at(-1);
  const other = await server.join("bob");
  expect((await server.request("/api/me", { token })).json).toEqual({ golfer: "Ada" });
  expect(JSON.stringify(snapshot(root))).not.toContain(token.split(".")[1]);
  for (const wrong of [undefined, "ada", "../x.y", other.replace("bob", "ada")])
    expect((await server.submit(wrong, "add", "js", "(a,b)=>a+b")).status).toBe(401);
  expect((await server.submit(other, "add", "js", "(a,b)=>a+b", { golfer: "Ada" })).status).toBe(403);

  for (const [kind, judge] of [
    ["checks", server.check],
    ["submissions", server.submit],
  ]) {
    const { id } = (await judge(token, "add", "js", "(a,b)=>a")).json;
    expect((await server.request(`/api/${kind}/${id}`, { token })).status).toBe(200);
    expect((await server.request(`/api/${kind}/${id}`, { token: other })).status).toBe(404);
  }

  expect((await golf(root, ["token", "ADA", "--revoke", "--json"])).json).toEqual({
    golfer: "Ada",
    revoked: 1,
  });
  expect((await server.request("/api/me", { token })).status).toBe(401);
  expect(await server.join("ada")).toBeUndefined();
  expect((await golf(root, ["token", "nobody", "--revoke"])).status).toBe(2);
});
