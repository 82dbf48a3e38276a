import { expect, test } from "vitest";
import { BUILT_IN, languageNamed } from "../../languages/index.ts";
import { readJson, writeFiles } from "../../testing/contest.ts";
import { lacksTools, releasedContest } from "../../testing/released/fixture.ts";
import { rescore } from "../../testing/scoring.ts";
import { submissionId } from "./record.ts";

const FILE = "solutions/double/Bob/5-9dd9ec5b49.pl";
const FLAGS = "-p -M5.10.0";

/** The released contest, in which Bob's 5 bytes of Perl were sent with a flag that then cost 8. */
function contestWithFlag(settings) {
  const root = releasedContest();
  const solution = { language: languageNamed("perl", BUILT_IN), flags: FLAGS, source: Buffer.from("$_*=2") };
  const id = submissionId({ challenge: "double", golfer: "Bob" }, solution);
  return writeFiles(root, {
    "contest.json": { ...readJson(root, "contest.json"), finalCases: 0, ...settings },
    [`${FILE}.json`]: { ...readJson(root, `${FILE}.json`), id, flags: FLAGS },
  });
}

async function sizeAfterScore(root, options) {
  const { scoreboard } = await rescore(root, { challenge: "double", ...options });
  return scoreboard.challenges.double.entries.find(({ file }) => file === FILE).bytes;
}

test.skipIf(lacksTools)("a closed challenge keeps its sizes until it is judged again", async () => {
  const root = contestWithFlag({ closes: "2026-01-01T00:00:00Z" });
  expect(await sizeAfterScore(root)).toBe(13);
  expect(await sizeAfterScore(root, { rejudge: true })).toBe(5);
  expect(await sizeAfterScore(root)).toBe(5);
});
