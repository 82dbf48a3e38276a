import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { issueToken, openContest } from "../../index.ts";
import { challengeFiles, enter, makeContest, readJson, writeFiles } from "../../testing/contest.ts";
import {
  closeNow,
  doubleFiles,
  enterAll,
  extend,
  phaseOf,
  rankedAfterScore,
} from "../../testing/doubling.ts";
import { rescore } from "../../testing/scoring.ts";

test("a final failure stands through a rejudge, an extension, a new seed and a new case", async () => {
  const root = makeContest(doubleFiles());
  await issueToken(openContest(root), "ada");
  await enterAll(root, { ada: "n=>n%77*2" });
  await closeNow(root);
  expect(await rankedAfterScore(root)).toEqual([]);
  await enterAll(root, { bob: "n=>n*2" });
  expect(await rankedAfterScore(root, { rejudge: true })).toEqual([]);
  await extend(root);
  writeFiles(root, { ".golf/seed-secret": "another", "challenges/double/cases.json": [{ input: [3] }] });
  expect(await rankedAfterScore(root)).toEqual([]);
  expect((await enter(root, "ada", "double", "js", "n=>n%77*2")).verdict).toBe("wrong");
  expect(readJson(root, ".golf/changes/ada.json").changes).toMatchObject([{ kind: "fails" }]);

  const resent = new Date().toISOString();
  const { rank, submitted } = await enter(root, "bob", "double", "js", "n=>n*2");
  expect([rank, submitted >= resent]).toEqual([1, true]);

  writeFiles(root, {
    "challenges/double/validate.ts": 'export default (n) => n > 9 ? "too big" : undefined;',
  });
  expect(await rankedAfterScore(root)).toEqual(["bob", "ada"]);
});

test("without the hidden cases, verdicts stand and nothing new ranks", async () => {
  const root = makeContest({ ...doubleFiles(), "challenges/double/hidden.json": [{ input: [50] }] });
  const hidden = join(root, "challenges/double/hidden.json");
  writeFiles(root, { "solutions/double/ada/a.js": "n=>n%50*2", "solutions/double/bob/a.js": "n=>n*2*1*1" });
  expect(await rankedAfterScore(root)).toEqual(["bob"]);
  renameSync(hidden, join(root, "away"));
  expect(await rescore(root)).toMatchObject({
    judged: 0,
    notices: [expect.stringContaining("hidden.json is missing")],
  });
  expect((await rescore(root, { rejudge: true, check: true })).faults).toHaveLength(1);
  expect((await enter(root, "ada", "double", "js", "n=>n%50*2")).verdict).toBe("wrong");
  expect((await enter(root, "cy", "double", "js", "n=>n*2")).unranked).toBe("not judged on the hidden cases");
  renameSync(join(root, "away"), hidden);
  expect(await rankedAfterScore(root)).toEqual(["cy", "bob"]);
  writeFiles(root, { "challenges/double/hidden.json": [] });
  expect(await rankedAfterScore(root)).toEqual(["cy", "ada", "bob"]);
});

test("a check of the whole result fails if an entry's language is missing", async () => {
  const languageWith = (tool) => ({
    "contest.json": { extraLanguages: { shell: { extension: "shl", command: [tool, "{source}"] } } },
  });
  const root = makeContest({
    ...languageWith("sh"),
    "solutions/add/ada/a.shl": "read a;read b;echo $((a+b))",
  });
  await rescore(root);
  writeFiles(root, languageWith("no-such-shell"));
  expect((await rescore(root)).faults).toEqual([]);
  expect((await rescore(root, { rejudge: true, check: true })).faults).toMatchObject([{ kind: "harness" }]);
});

test("an answer that is right only most of the time falls in final judging, with no generator", async () => {
  const root = makeContest(challengeFiles("seven", [], "int", [[[], 7]]));
  // It is wrong once in 1,000 calls. Without the sandbox, a file holds its luck until the close.
  const source = `import os,random\nf=lambda:7-(os.path.exists(${JSON.stringify(join(root, "closed"))})>random.randrange(1000))`;
  const off = { sandbox: "off" };
  expect((await enter(root, "ada", "seven", "py", source, off)).rank).toBe(1);
  await closeNow(writeFiles(root, { closed: "" }));
  expect(await phaseOf(root)).toBe("judging");
  expect(await rankedAfterScore(root, off, "seven")).toEqual([]);
  await extend(root);
  renameSync(join(root, "closed"), join(root, "open"));
  expect((await enter(root, "ada", "seven", "py", source, off)).verdict).toBe("wrong");
});

test("a function that caches its results gets no more cases in one process than before the close", async () => {
  const root = makeContest({
    ...doubleFiles({ random: 100, limits: { memoryMiB: 100 } }),
    "contest.json": { finalCases: 600 },
    "challenges/double/generate.ts": "export default (r) => [r.int(1, 1e9)];",
  });
  await enter(root, "ada", "double", "py", "f=lambda n,c={}:c.setdefault(n,(n*2,'x'*(250000+n%2)))[0]");
  await closeNow(root);
  expect([await rankedAfterScore(root), await phaseOf(root)]).toEqual([["ada"], "final"]);
});
