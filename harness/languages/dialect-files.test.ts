import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openContest, verify } from "../index.ts";
import { night } from "../testing/admin.ts";
import { golf } from "../testing/command.ts";
import { challengeFiles, enter, judge, makeContest, writeFiles } from "../testing/contest.ts";
import { rescore } from "../testing/scoring.ts";
import { livePages } from "../testing/site.ts";
import { lacksLanguage } from "../testing/tools.ts";

const SUM = "print input()+input()";
const ONLY_PYTHON_2 = challengeFiles("old", ["int", "int"], "int", [[[2, 3], 5]], { languages: ["python2"] });

describe.skipIf(await lacksLanguage("python2"))("a dialect that shares an extension", () => {
  test("is named by its stored file and its download, and by a file that is dropped in", async () => {
    const root = makeContest({
      "contest.json": { sources: "public" },
      "solutions/add/bob/sum.python2.py": `${SUM}+0`,
    });
    const { file } = await enter(root, "ada", "add", "py", SUM, { lang: "python2" });
    rmSync(join(root, `${file}.json`));
    const { entries } = (await rescore(root)).scoreboard.challenges.add;
    expect(entries.map(({ golfer, language }) => `${golfer} ${language}`)).toEqual([
      "ada python2",
      "bob python2",
    ]);
    expect(await (await livePages(root))("golfers/ada/add/python2.html")).toContain(
      'download="add-ada-21.python2.py"',
    );
  });

  test("is what the extension means where only it is allowed, and a refusal says how to choose it", async () => {
    const root = makeContest(ONLY_PYTHON_2);
    expect(await judge(root, "old", "py", SUM)).toMatchObject({ verdict: "pass", language: "python2" });
    await expect(judge(root, "old", "py", SUM, { lang: "python" })).rejects.toThrow("Add --lang python2");
  });

  test("reaches a server", async () => {
    const { root, server, ada } = await night({ ...ONLY_PYTHON_2, "a.py": SUM, "a.python2.py": SUM });
    for (const [id, file, ...more] of [
      ["add", "a.py", "--lang", "python2"],
      ["add", "a.python2.py"],
      ["old", "a.py"],
    ]) {
      const { json } = await golf(root, [
        "check",
        id,
        join(root, file),
        ...more,
        "--server",
        server.url,
        "--token",
        ada,
        "--json",
      ]);
      expect(json).toMatchObject({ verdict: "pass", language: "python2" });
    }
  });

  test("can be a challenge's reference, or one of its wrong solutions", async () => {
    const root = writeFiles(makeContest(), {
      "challenges/add/reference.python2.py": "def add(a, b):\n    return (2 * (a + b) + 1) / 2\n",
      "challenges/add/wrong/product.python2.py": "print input()*input()",
    });
    const { challenges } = await verify(openContest(root), ["add"], { update: true });
    const found = Object.fromEntries(challenges[0].findings.map(({ subject, detail }) => [subject, detail]));
    expect(found["reference.python2.py"]).toMatch(/^passes/);
    expect(found["wrong/product.python2.py"]).toMatch(/^wrong on/);
  });
});
