import fs, { cpSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { addQuestion, questionsBy } from "../contest/messages/questions.ts";
import { Tokens } from "../contest/people/tokens.ts";
import { publish } from "../contest/publish.ts";
import { hashOf } from "../files/hash.ts";
import { openContest } from "../index.ts";
import { Inbox } from "../server/intake/inbox.ts";
import { newTicket } from "../server/intake/ticket.ts";
import { enter, makeContest, snapshot, tempFolder, writeFiles } from "../testing/contest.ts";
import { store } from "../testing/site.ts";
import { rename } from "./rename.ts";

const renameGolfer = (root, from, to) => rename(openContest(root), "golfer", from, to);
const ORDER = { challenge: "add", language: "javascript", extension: "js", source: "", options: {} };
const ticketOf = (golfer) => newTicket("submissions", golfer, ORDER, { submitted: "2020-01-01T00:00:00Z" });

test.for([
  ["revoked tokens", (root) => [new Tokens(root).issue("bob"), new Tokens(root).revoke("bob")]],
  ["a ban", (root) => writeFiles(root, { "golfers.json": { golfers: { Bob: { banned: true } } } })],
  ["a question", (root) => addQuestion(root, { golfer: "bob", text: "Private?" })],
  ["a waiting submission", (root) => new Inbox(root).put(ticketOf("bob"))],
  ["a rejected submission", (root) => writeFiles(root, { ".golf/rejected/add/bob/1.json": {} })],
  ["a place among the unranked", (root) => writeFiles(root, { "contest.json": { unranked: ["bob"] } })],
])("a name that has %s is taken", async ([, leaveTrace]) => {
  const root = makeContest();
  new Tokens(root).issue("ada");
  await leaveTrace(root);
  await expect(renameGolfer(root, "ada", "bob")).rejects.toThrow('"bob" is taken');
});

test("through any chain of renames and new golfers, each keeps every token and question, and no other's", () => {
  const name = fc.constantFrom("a", "b", "c", "d");
  const steps = fc.array(fc.tuple(name, fc.option(name, { freq: 4 })), { minLength: 12, maxLength: 12 });
  const property = fc.asyncProperty(steps, async (all) => {
    const root = writeFiles(tempFolder(), { "challenges/.keep": "" });
    const tokens = new Tokens(root);
    const owned = new Map();
    for (const [from, to] of [["a", null], ...all]) {
      if (to === null) {
        const { token } = tokens.issue(from);
        addQuestion(root, { golfer: from, text: token });
        owned.set(from, [...(owned.get(from) ?? []), token]);
      } else if (!owned.has(from) || owned.has(to))
        await expect(renameGolfer(root, from, to)).rejects.toThrow();
      else {
        await renameGolfer(root, from, to);
        owned.set(to, owned.get(from)).delete(from);
      }
    }
    for (const [golfer, own] of owned) {
      expect(own.map((token) => tokens.ownerOf(token))).toEqual(own.map(() => golfer));
      expect(questionsBy(root, golfer).map(({ text }) => text)).toEqual(own);
    }
  });
  const reuse = [
    ["a", "b"],
    ["a", null],
    ["a", "c"],
    ["b", "a"],
    ["a", "d"],
  ];
  return fc.assert(property, { numRuns: 8, seed: 1, examples: [[reuse]] });
});

test("a token that version 2 moved outlasts the reuse of its name", async () => {
  const root = makeContest({
    ".golf/tokens/ada.json": { version: 2, golfer: "ada", hashes: [hashOf("ada.2")], renamedTo: "bob" },
    ".golf/tokens/bob.json": { version: 2, golfer: "bob", hashes: [hashOf("ada.1")] },
  });
  await renameGolfer(root, "ada", "cy");
  expect(["ada.1", "ada.2"].map((token) => new Tokens(root).ownerOf(token))).toEqual(["bob", "cy"]);
});

test("a submission that reaches the inbox under the old name follows its golfer", async () => {
  const root = makeContest();
  new Tokens(root).issue("ada");
  await renameGolfer(root, "ada", "bob");
  const [inbox, ticket] = [new Inbox(root), ticketOf("ada")];
  await inbox.put(ticket);
  expect(inbox.latest(ticket).golfer).toBe("bob");
});

const copyOf = (root) => {
  const copy = tempFolder();
  cpSync(root, copy, { recursive: true });
  return copy;
};

/** The files that a rename must change together, as the next command finds them. */
function stateOf(root) {
  openContest(root);
  const isIncidental = (path) => /^\.golf\/(pending|cache|audit|\w+\.lock)|\.tmp$/.test(path);
  return Object.fromEntries(Object.entries(snapshot(root)).filter(([path]) => !isIncidental(path)));
}

/** Calls `before` ahead of each of these functions of node:fs, while `work` runs. */
async function intercepting(names, before, work) {
  const spies = names.map((name) => {
    const real = fs[name];
    return vi.spyOn(fs, name).mockImplementation((...args) => {
      before();
      return real(...args);
    });
  });
  syncBuiltinESMExports();
  try {
    return await work();
  } finally {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
}

test.for([
  ["golfer", "ada", "bob"],
  ["challenge", "add", "plus"],
])("a kill or a full disk at any step leaves the rename of a %s done or not done", async (args) => {
  const played = makeContest({
    "contest.json": { unranked: ["ada"] },
    "golfers.json": { version: 1, golfers: { ada: { displayName: "Ada L" } } },
  });
  for (const id of ["add", "reverse"]) store(played, "ada", id, "js", "a=>a");
  await enter(played, "ada", "add", "js", "(a,b)=>0");
  new Tokens(played).issue("ada");
  addQuestion(played, { golfer: "ada", challenge: "add", text: "Why?" });
  await new Inbox(played).put(ticketOf("ada"));
  await publish(openContest(played));
  const before = stateOf(played);

  const [root, killed] = [copyOf(played), []];
  await intercepting(
    ["renameSync"],
    () => killed.push(copyOf(root)),
    () => rename(openContest(root), ...args),
  );
  const after = stateOf(root);
  const outcomeOf = (folder) => {
    const state = stateOf(folder);
    expect([before, after]).toContainEqual(state);
    return JSON.stringify(state) === JSON.stringify(after);
  };
  expect(new Set(killed.map(outcomeOf))).toEqual(new Set([false, true]));

  for (let room = 0, isDone = false; !isDone; room++) {
    let left = room;
    const fillUp = () => {
      if (left-- <= 0) throw Object.assign(new Error("full"), { code: "ENOSPC" });
    };
    const attempt = () => rename(openContest(played), ...args).then(() => "done", String);
    const outcome = await intercepting(["writeFileSync", "copyFileSync", "appendFileSync"], fillUp, attempt);
    isDone = outcomeOf(played);
    expect(outcome).toContain(isDone ? "done" : "the disk is full");
  }
});
