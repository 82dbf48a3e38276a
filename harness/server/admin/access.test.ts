import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { golf } from "../../testing/command.ts";
import { sumFiles } from "../../testing/contest.ts";
import { POSTED_ACTIONS, READING_ACTIONS } from "./action-names.ts";

test("every action is refused without the organiser's token, and changes nothing", async () => {
  const { root, server, ada } = await night();
  const audit = () => readFileSync(join(root, ".golf/audit.jsonl"), "utf8");
  const before = audit();
  for (const [token, status] of [
    [undefined, 401],
    ["_organiser.wrong", 401],
    [ada, 403],
  ])
    for (const name of ["server", ...READING_ACTIONS, ...POSTED_ACTIONS]) {
      const body = POSTED_ACTIONS.includes(name) ? { frozen: true } : undefined;
      expect((await server.request(`/api/admin/${name}`, { token, body })).status, name).toBe(status);
    }
  expect(audit()).toBe(before);
});

test("actions are logged with who did them, never with a token, and the organiser's tokens can be ended", async () => {
  const { root, admin } = await night();
  const { token } = (await admin("token", { golfer: "bob" })).json;
  await admin("freeze", { frozen: true });
  expect(await admin("freeze", { frozn: true })).toMatchObject({
    status: 400,
    json: { error: expect.stringContaining('"frozen"') },
  });
  const { json, text } = await admin("audit");
  expect(json.map(({ by, action }) => `${by} ${action}`)).toEqual([
    "command organiser-token",
    "console token",
    "console freeze",
  ]);
  expect(text).not.toContain(token);
  await golf(root, ["token", "--organiser", "--revoke"]);
  expect((await admin("audit")).status).toBe(401);
});

test("the organiser sees every submission with its source and its failing case, hidden or not", async () => {
  const { server, admin, ada } = await night({
    ...sumFiles(),
    "challenges/sum/hidden.json": [{ input: [5, 7373737] }],
  });
  for (const source of ["(a,b)=>a+b", "(a,b)=>a+b%1e4", "(a,b)=>a>500?0:a+b"])
    await server.submit(ada, "sum", "js", source);
  const { json } = await admin("submissions");
  expect(json.map(({ golfer, verdict }) => `${golfer} ${verdict}`)).toEqual([
    "ada pass",
    "ada wrong",
    "ada wrong",
  ]);
  expect(atob(json[1].sourceBase64)).toBe("(a,b)=>a+b%1e4");
  expect(json[1].failedCase).toEqual({ origin: "hidden", input: [5, 7373737], expected: 7373742 });
  expect((await admin(`submissions?id=${json[2].id}`)).json[0].failedCase.input[0]).toBeGreaterThan(500);
  expect((await server.request("/api/me/submissions", { token: ada })).text).not.toContain("7373737");
  expect(server.output.stderr).toMatch(/ada joined.*ada: pass on sum, 10 bytes.*ada: wrong on sum/s);
});
