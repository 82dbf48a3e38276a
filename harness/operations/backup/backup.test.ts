import { execFileSync } from "node:child_process";
import { chownSync, readdirSync, readlinkSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { golf } from "../../testing/command.ts";
import { makeContest, snapshot, tempFolder, writeFiles } from "../../testing/contest.ts";
import { eventually, startServer } from "../../testing/server.ts";
import { backup } from "./backup.ts";

function restore(file) {
  const root = tempFolder();
  execFileSync("tar", ["-xzf", file, "-C", root], { env: { ...process.env, LC_ALL: "C.UTF-8" } });
  return root;
}

test("a backup under a stream of submissions has all that were acknowledged, and serves them", async () => {
  const { root, server, admin, ada } = await night();
  const tokens = [ada, await server.join("bob")];
  await admin("announce", { text: "Lunch is at noon" });
  const acknowledged = [];
  let isSending = true;
  const streams = tokens.map(async (token) => {
    for (let count = 0; isSending; count++) {
      const source = `(a,b)=>a${count % 3 ? "+" : "-"}b//${count}`;
      const { status, json } = await server.send(token, "add", "js", source);
      if (status < 300) acknowledged.push({ token, source });
      // Each golfer always has some in the inbox, and some that are being stored.
      if (count % 3 === 2) await server.replyTo(token, json.id);
    }
  });
  await eventually(() => acknowledged.length > 8);
  const [promised, file] = [[...acknowledged], join(tempFolder(), "contest.tgz")];
  expect(await golf(root, ["backup", file])).toMatchObject({ status: 0, stderr: "" });
  isSending = false;
  await Promise.all(streams);
  await server.stop("SIGKILL");

  const copy = restore(file);
  expect(Object.keys(snapshot(copy)).filter((path) => /\.tmp$|\.lock|serving|cache/.test(path))).toEqual([]);
  expect(statSync(join(copy, ".golf/organiser-tokens.json")).mode & 0o777).toBe(0o600);
  const again = await startServer(copy);
  await eventually(async () => (await again.request("/api/status")).json.waiting === 0);
  for (const { token, source } of promised) {
    const { json } = await again.request("/api/me/submissions", { token });
    expect(json.filter(({ sourceBase64 }) => atob(sourceBase64) === source)).toHaveLength(1);
  }
  expect((await again.request("/api/announcements")).text).toContain("Lunch is at noon");
});

test("long paths, odd names and links come back, even from a contest whose settings are broken", async () => {
  const long = `notes/${"李雷 ".repeat(30)}/${"x".repeat(250)}`;
  const odd = { [long]: "long", "-a\nb\\ 'é'.js": Buffer.of(0, 255, 13, 10), "notes/empty.tmp": "" };
  const root = makeContest({ "contest.json": "{ broken", ...odd });
  const before = snapshot(root);
  symlinkSync(writeFiles(tempFolder(), { "spec.md": "elsewhere" }), join(root, "challenges/linked"));
  symlinkSync(join(root, long), join(root, "inside"));
  symlinkSync("nowhere", join(root, "dangling"));
  symlinkSync("..", join(root, "above"));
  writeFileSync(Buffer.from(`${root}/caf\xe9`, "latin1"), "old");
  const file = join(tempFolder(), "contest.tgz");
  const { json } = await golf(root, ["backup", file, "--json"]);
  expect(json.notices).toEqual([
    expect.stringContaining("above leads to"),
    expect.stringContaining("caf%e9"),
  ]);

  const copy = restore(file);
  const more = { "challenges/linked/spec.md": "elsewhere", "caf%e9": "old", ".golf/.gitignore": "*\n" };
  expect(snapshot(copy)).toEqual({ ...before, ...more });
  const targets = ["inside", "dangling", "above"].map((name) => readlinkSync(join(copy, name)));
  expect(targets).toEqual([long, "nowhere", ".."]);
});

test("a backup is private, replaces nothing by accident, and leaves nothing if it is stopped", async () => {
  const [root, folder] = [makeContest(), writeFiles(tempFolder(), { "old.tgz": "precious" })];
  const old = join(folder, "old.tgz");
  await expect(backup(root, old)).rejects.toThrow("already exists");
  await expect(backup(root, folder, { force: true })).rejects.toThrow("not a plain file");
  await expect(backup(root, join(folder, "no/new.tgz"))).rejects.toThrow("no such folder");
  await expect(backup(root, join(root, "new.tgz"))).rejects.toThrow("inside the contest");
  await expect(backup(root, old, { force: true, signal: AbortSignal.abort() })).rejects.toThrow(
    "was stopped",
  );
  expect(snapshot(folder)).toEqual({ "old.tgz": "precious" });
  await backup(root, old, { force: true });
  expect([readdirSync(folder), statSync(old).mode & 0o777]).toEqual([["old.tgz"], 0o600]);
  expect(readdirSync(restore(old))).toContain("challenges");
});

test.skipIf(process.getuid() !== 0)("what root writes in a user's folder is that user's", async () => {
  const [root, folder] = [makeContest(), tempFolder()];
  for (const each of [root, folder]) chownSync(each, 4321, 4322);
  await golf(root, ["token", "ada"]);
  await backup(root, join(folder, "contest.tgz"));
  const made = readdirSync(join(root, ".golf"), { recursive: true }).map((path) => join(root, ".golf", path));
  expect(made).toContain(join(root, ".golf/tokens"));
  for (const path of [...made, join(folder, "contest.tgz")])
    expect(statSync(path), path).toMatchObject({ uid: 4321, gid: 4322 });
});
