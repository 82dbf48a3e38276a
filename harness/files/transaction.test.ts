import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { snapshot, tempFolder, writeFiles } from "../testing/contest.ts";
import { finishPending, Transaction } from "./transaction.ts";

test("folders are merged, drafts follow the moves, and a fleeting file is not brought back", () => {
  const root = writeFiles(tempFolder(), { "old/a": "1", "new/b": "2", ticket: "3" });
  Transaction.run(root, (transaction) => {
    transaction.move("old", "new");
    writeFiles(transaction.drafts, { "new/a": "4", ticket: "5" });
    transaction.fleeting.add("ticket");
    rmSync(join(root, "ticket"));
  });
  expect(snapshot(root)).toEqual({ "new/a": "4", "new/b": "2" });
});

test("a file in a folder's way is refused before anything changes", () => {
  const files = { a: "1", "old/b": "2", new: "3" };
  const root = writeFiles(tempFolder(), files);
  const prepare = (transaction) => [transaction.move("a", "c"), transaction.move("old", "new")];
  expect(() => Transaction.run(root, prepare)).toThrow("new is in the way");
  expect(snapshot(root)).toEqual(files);
});

test("a plan cannot name a path outside the contest", () => {
  const plan = { version: 1, moves: [], removals: ["../neighbour"] };
  const folder = writeFiles(tempFolder(), { "contest/.golf/pending/1/plan.json": plan, neighbour: "" });
  expect(() => finishPending(join(folder, "contest"))).toThrow("must be a path in the contest");
});
