import { expect, test } from "vitest";
import { writeFiles } from "../../testing/contest.ts";
import { lacksLanguage } from "../../testing/tools.ts";
import { definition, findings, ownContest } from "../../testing/verifying.ts";

const withReference = (file, source, cases = [{ input: [] }]) =>
  ownContest({
    ...definition([], "int", { compare: { tolerance: 9 } }),
    "cases.json": cases,
    [file]: source,
  });

test.for([
  ["reference.ts", "export default () => 1 + Math.floor(Math.random() * 6);", "is random"],
  ["reference.ts", "export default () => new Date().getFullYear();", "reads the clock"],
  ["reference.py", "import random\ndef solve():\n    return random.randint(1, 6)", "is random"],
  ["reference.py", "import time\ndef solve():\n    return int(time.time()) // 86400", "reads the clock"],
])("%s fails with only this cause: %j", async ([file, source, cause], { skip }) => {
  skip(file.endsWith("py") && (await lacksLanguage("py")));
  expect(await findings(withReference(file, source))).toEqual([expect.stringContaining(`${file}: ${cause}`)]);
});

test("the cause is named even where a written answer disagrees first", async () => {
  const root = withReference("reference.ts", "export default () => Math.floor(Math.random() * 1e9);", [
    { input: [], expected: 4 },
  ]);
  expect(await findings(root)).toEqual([expect.stringContaining("is random")]);
});

test("a reference may compute with dates, and use chance on its way to a fixed answer", async () => {
  const source = "export default () => new Date(0).getUTCFullYear() + Math.floor(Math.random());";
  expect((await findings(withReference("reference.ts", source))).join()).not.toContain("reference.ts");
});

test("a challenge that opens after the close that it inherits fails", async () => {
  const root = ownContest({
    ...definition(["int"], "int", { opens: "2031-01-01T00:00:00Z" }),
    "cases.json": [1, 2].map((n) => ({ input: [n], expected: 2 * n })),
  });
  expect(await findings(root)).toEqual([]);
  writeFiles(root, { "contest.json": { closes: "2030-01-01T00:00:00Z" } });
  expect(await findings(root)).toEqual([
    expect.stringMatching(/^challenge.json: it opens at 2031.*nobody can enter/),
  ]);
});
