import { expect, test } from "vitest";
import { doctor, openContest } from "../index.ts";
import { enter, makeContest, writeFiles } from "../testing/contest.ts";
import { entriesIn, rescore } from "../testing/scoring.ts";

// A golfing language in which + sums the arguments and k prints ok.
const interpreter = (sign) => `case $(cat "$1") in +) echo $(($2 ${sign} $3));; k) echo ok;; esac`;
const tiny = {
  extension: "tiny",
  command: ["sh", "tools/tiny.sh", "{source}"],
  files: ["tools/tiny.sh"],
  selfTest: "k",
};

test("a few lines in contest.json add a language, and a change to its interpreter causes a rejudge", async () => {
  const root = makeContest({
    "contest.json": { languages: ["tiny"], extraLanguages: { tiny } },
    "tools/tiny.sh": interpreter("+"),
  });
  expect((await doctor(openContest(root))).languages).toMatchObject([{ id: "tiny", status: "ok" }]);
  const report = await enter(root, "ada", "add", "tiny", "+");
  expect(report).toMatchObject({
    verdict: "pass",
    language: "tiny",
    bytes: 1,
    rank: 1,
    convention: { input: "argv" },
  });
  writeFiles(root, { "tools/tiny.sh": interpreter("-") });
  expect(entriesIn(await rescore(root), "add")).toEqual([]);
});

test.for([
  [{ command: ["sh"] }, 'must name a program and hold the word "{source}"'],
  [{ files: ["../x"] }, "must be a path inside the contest's folder"],
  [{ extention: "x" }, 'Did you mean "extension"?'],
])("a language with %j is refused", ([change, message]) => {
  const root = makeContest({ "contest.json": { extraLanguages: { tiny: { ...tiny, ...change } } } });
  expect(() => openContest(root)).toThrow(message);
});
