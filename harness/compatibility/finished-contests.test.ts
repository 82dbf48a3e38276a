import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { addCase, openContest } from "../index.ts";
import { readJson, snapshot, writeFiles } from "../testing/contest.ts";
import { closeNow, phaseOf, rankedAfterScore } from "../testing/doubling.ts";
import { RELEASED_CONTEST, releasedContest, SECOND_CONTEST } from "../testing/released/fixture.ts";
import { rescore } from "../testing/scoring.ts";

function withSettings(original, settings) {
  const root = releasedContest(original);
  for (const waiting of ["inbox", "offers.json"])
    rmSync(`${root}/.golf/${waiting}`, { recursive: true, force: true });
  return writeFiles(root, { "contest.json": { ...readJson(root, "contest.json"), ...settings } });
}

test.each([
  ["first", RELEASED_CONTEST],
  ["second", SECOND_CONTEST],
])("a contest that closed under the %s release is final", async (_, original) => {
  const root = withSettings(original, { closes: "2026-01-01T00:00:00Z" });
  const before = snapshot(`${root}/solutions`);
  expect(await phaseOf(root)).toBe("final");
  expect(await rescore(root)).toMatchObject({ judged: 0, changes: [], faults: [] });
  expect(snapshot(`${root}/solutions`)).toEqual(before);
});

test("one that is closed after the upgrade has its final judging", async () => {
  const root = withSettings(SECOND_CONTEST, {});
  await closeNow(root);
  expect(await phaseOf(root)).toBe("judging");
});

test("an edit after the close still has it judged again, and its final failures stand", async () => {
  const root = withSettings(SECOND_CONTEST, { closes: "2026-01-01T00:00:00Z", finalCases: 1 });
  await addCase(openContest(root), "triple", { input: [0] });
  expect(await phaseOf(root)).toBe("judging");
  expect(await rescore(root)).toMatchObject({ judged: 7, changes: [] });
  expect([await rankedAfterScore(root, {}, "triple"), await phaseOf(root)]).toEqual([
    ["ada", "rob"],
    "final",
  ]);
});
