import { expect, test } from "vitest";
import { golf } from "../../testing/command.ts";
import { makeContest } from "../../testing/contest.ts";
import { closeNow } from "../../testing/doubling.ts";
import { eventually, startServer } from "../../testing/server.ts";

test("a language that nobody counts on is refused, and a held submission can be dropped", async () => {
  const extraLanguages = { shell: { extension: "shl", command: ["no-such-shell", "{source}"] } };
  const root = makeContest({ "contest.json": { extraLanguages } });
  const server = await startServer(root);
  const token = await server.join("ada");
  const status = async () => (await server.request("/api/status")).json;
  const missing = (await server.request("/api/languages")).json.find(
    ({ id, installed }) => !installed && id !== "shell",
  );
  // A machine may have every language.
  if (missing)
    expect(await server.submit(token, "add", missing.id, "1")).toMatchObject({
      status: 400,
      json: { error: expect.stringContaining("no judge for") },
    });

  const held = await server.submit(token, "add", "shell", "echo 5\n");
  await closeNow(root);
  expect([held.status, await status()]).toMatchObject([503, { phase: "judging", waiting: 1 }]);
  expect((await golf(root, ["status"])).stdout).toContain(held.json.id);
  expect((await golf(root, ["drop", "../x", "--reason", "No"])).status).toBe(2);
  expect((await golf(root, ["drop", held.json.id, "--reason", "No such shell here"])).status).toBe(0);
  expect(await status()).toMatchObject({ phase: "final", waiting: 0 });
  await eventually(
    async () => (await server.request(`/api/submissions/${held.json.id}`, { token })).status === 410,
  );
  expect((await server.request("/api/me/messages", { token })).text).toContain("No such shell here");
  expect((await golf(root, ["submissions", "--json"])).json).toMatchObject([
    { sourceBase64: btoa("echo 5"), reason: expect.stringContaining("dropped") },
  ]);
});
