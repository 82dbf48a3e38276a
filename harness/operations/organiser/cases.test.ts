import { join } from "node:path";
import { expect, test } from "vitest";
import { addCase, auditLog, openContest } from "../../index.ts";
import { golf } from "../../testing/command.ts";
import { challengeFiles, enter, makeContest, readJson, snapshot, sumFiles } from "../../testing/contest.ts";
import { rescore } from "../../testing/scoring.ts";
import { lacksLanguage } from "../../testing/tools.ts";

test("a hidden case takes its answer from the reference, is audited, and refutes an entry", async () => {
  const root = makeContest(sumFiles());
  const contest = openContest(root);
  await enter(root, "ada", "sum", "js", "(a,b)=>a+b%1e4");
  expect(await addCase(contest, "sum", { input: [1, 20_000], hidden: true })).toMatchObject({
    expected: 20_001,
    isServed: false,
  });
  expect(readJson(root, "challenges/sum/hidden.json")).toEqual([{ input: [1, 20_000], expected: 20_001 }]);
  expect(auditLog(contest)).toMatchObject([
    { action: "add-case", details: { challenge: "sum", hidden: true } },
  ]);
  await rescore(root);
  expect(readJson(root, "scoreboard.json").golfers).toEqual([]);
});

test.skipIf(await lacksLanguage("python"))(
  "a case that does not fit is refused, and nothing is written",
  async () => {
    const root = makeContest({
      ...sumFiles(),
      "challenges/sum/validate.py": "def validate(a, b): return 'a is too large' if a > 5000 else None",
    });
    const files = () => snapshot(join(root, "challenges"));
    const before = files();
    for (const [id, request, reason] of [
      ["sum", { input: "[1," }, "not valid JSON"],
      ["sum", { input: [1] }, "a list of 2 arguments"],
      ["sum", { input: [9999, 1] }, "a is too large"],
      ["sum", { input: [1, 1], expected: 3 }, "The reference gives 2, not 3"],
      ["sum", { input: [1, 1], expected: 2, error: true }, "not both"],
      ["sum", { input: [2, 3], hidden: true }, "already"],
      ["add", { input: [71, 1] }, "no reference"],
    ])
      await expect(addCase(openContest(root), id, request)).rejects.toThrow(reason);
    expect(files()).toEqual(before);
  },
);

test("without a reference the answer is given, and a big integer keeps every digit", async () => {
  const root = makeContest(challengeFiles("same", ["bigint"], "bigint", [[[1], 1]]));
  const big = "12345678901234567890123";
  expect((await golf(root, ["add-case", "same", "--input", `[${big}]`, "--expected", big])).stdout).toContain(
    "golf score",
  );
  expect(readJson(root, "challenges/same/cases.json")[1]).toEqual({ input: [big], expected: big });
});
