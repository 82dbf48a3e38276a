import { join } from "node:path";
import { expect } from "vitest";
import { openContest } from "../contest/contest.ts";
import { verify } from "../index.ts";
import { importChallenge } from "../operations/import.ts";
import { makeContest, readJson, tempFolder, writeFiles } from "./contest.ts";

/** Imports `path` among these files as the challenge `new`, which must then pass verify unless doing nothing passes it. */
export async function importFiles(format, files, path = ".", options = {}) {
  const root = makeContest();
  const request = { format, path: join(writeFiles(tempFolder(), files), path), id: "new", ...options };
  const report = await importChallenge(openContest(root), request);
  const { ok, challenges } = await verify(openContest(root), ["new"]);
  const isLazy = report.warnings.some((line) => line.startsWith("Doing nothing"));
  if (!isLazy) expect(ok, JSON.stringify(challenges)).toBe(true);
  const read = (name) => readJson(root, `challenges/new/${name}.json`);
  return { root, read, said: report.notCarried.join("\n"), warnings: report.warnings };
}

/** The data of a problem package that asks for half of a number. */
export const HALVES = {
  "data/sample/1.in": "1\n",
  "data/sample/1.ans": "Half 0.5\n",
  "data/secret/small/1.in": "4\r\n",
  "data/secret/small/1.ans": "Half 2.0\r\n",
  "data/secret/large/odd/1.in": "1001\n",
  "data/secret/large/odd/1.ans": "Half 500.5\n",
};
