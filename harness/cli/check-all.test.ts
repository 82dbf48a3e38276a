import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest, tempFolder, writeFiles } from "../testing/contest.ts";

const RIGHT = { "Add/javascript.js": "a=>b=>a+b", "tools/scrape.py": "", "README.md": "" };
const ABSENT = {
  extraLanguages: { absent: { extension: "abs", command: ["golf-absent-tool", "{source}"] } },
};

test("every answer is judged, whatever becomes of the others", async () => {
  const folder = writeFiles(tempFolder(), {
    ...RIGHT,
    "Add/absent.abs": "1",
    "Add/huge.js": "1".repeat(200_000),
    "js/reverse.js": "s=>s",
  });
  const { status, stdout } = await golf(makeContest({ "contest.json": ABSENT }), ["check", "--all", folder]);
  expect(stdout).toMatch(/^pass +add +javascript +9 +9 +Add\/javascript.js$/m);
  expect(stdout).toMatch(/^wrong +reverse +javascript +4 +4 +js\/reverse.js +gave a wrong answer$/m);
  expect(stdout).toMatch(/^No verdict: .*golf-absent-tool.*\n {2}Add\/absent.abs$/m);
  expect(stdout).toMatch(/^No verdict: 200,000 bytes is over.*\n {2}Add\/huge.js$/m);
  expect(stdout).toContain("Skipped: no challenge has its name or its folder's.\n  tools/scrape.py\n");
  expect(stdout).toContain("1 of 4 answers passed; 1 not judged, 1 refused, 1 wrong; 1 file skipped.");
  expect(status).toBe(1);
});

test.for([
  [{}, 0, []],
  [{ "add.abs": "1" }, 3, [{ challenge: "add", error: expect.stringContaining("golf-absent-tool") }]],
])("--json gives a list of reports: with %j the status is %i", async ([more, expected, others]) => {
  const folder = writeFiles(tempFolder(), { ...RIGHT, ...more });
  const root = makeContest({ "contest.json": ABSENT });
  const { status, json, stderr } = await golf(root, ["check", folder, "--all", "--json"]);
  const file = join(folder, "Add/javascript.js");
  expect(json).toMatchObject([{ file, challenge: "add", verdict: "pass", bytes: 9 }, ...others]);
  expect([status, stderr]).toEqual([expected, expect.stringContaining("tools/scrape.py")]);
});

test.for([
  [["missing"], "no such folder"],
  [["."], "no answer found"],
  [["add", "."], "--all takes one folder"],
  [[".", "--watch"], "mutually exclusive"],
])("check --all %j is refused", async ([words, message]) => {
  const { status, stderr } = await golf(makeContest(), ["check", "--all", ...words]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
