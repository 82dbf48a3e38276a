import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

const RAW_NEWLINE = 'main(a,b){scanf("%d%d",&a,&b);printf("%d\n",a+b);}';
const QUICK = challengeFiles("quick", ["string"], "string", [[["ab"], "ba"]], { limits: { caseMs: 300 } });

test.for([
  ["python", "python2", "add", "print input()+input()", { language: { id: "python2", name: "Python 2" } }],
  ["python", "python2", "add", "lambda a,b:(2*(a+b)+1)/2", { language: { id: "python2" } }],
  ["python2", "python", "add", "f=lambda a,b:int(f'{a+b}')", { language: { id: "python" } }],
  ["c", "tcc", "add", RAW_NEWLINE, { language: { id: "tcc" } }],
  ["brainfuck", "brainfuck", "quick", ">,+[->,+]<[.<]", { flags: "--store=eof" }],
  ["perl", "perl", "add", "say<>+<>", { flags: "-E" }],
  ["perl", "perl", "add", "$_+=<>", { flags: "-p" }],
])(
  "%s that would pass another way is told so: %s, %s, %s",
  async ([lang, other, id, source, alternative], { skip }) => {
    skip((await lacksLanguage(lang)) || (await lacksLanguage(other)));
    const report = await judge(makeContest(QUICK), id, "txt", source, { lang });
    expect(report.verdict).not.toBe("pass");
    expect(report.alternative).toMatchObject(alternative);
  },
);

test.for([
  ["it passes only the case that it failed", "$_=<>?5:0", {}],
  [
    "it fails only a hidden case",
    "print<>+<>",
    { "challenges/add/hidden.json": [{ input: [1, 1], expected: 3 }] },
  ],
])("there is no hint if %s", async ([, source, files]) => {
  const report = await judge(makeContest(files), "add", "pl", source);
  expect([report.verdict, report.alternative]).toEqual(["wrong", undefined]);
});

test("hidden cases have no say in a hint", async () => {
  const root = makeContest({ "challenges/add/hidden.json": [{ input: [1, 1], expected: 3 }] });
  expect((await judge(root, "add", "pl", "$_+=<>")).alternative).toMatchObject({ flags: "-p" });
});

test.skipIf(await lacksLanguage("tcc"))(
  "a dialect that the contest does not allow is not named",
  async () => {
    const report = await judge(
      makeContest({ "contest.json": { languages: ["c"] } }),
      "add",
      "c",
      RAW_NEWLINE,
    );
    expect([report.verdict, report.alternative]).toEqual(["compile-error", undefined]);
  },
);

test.skipIf(await lacksLanguage("tcc"))("the terminal names tcc before gcc's errors", async () => {
  const root = makeContest({ "a.c": RAW_NEWLINE });
  const { stdout } = await golf(root, ["check", "add", `${root}/a.c`]);
  expect(stdout).toMatch(/^compile-error .*\n +hint +It passes the visible cases as C \(tcc\)/);
});

test.skipIf(await lacksLanguage("perl"))("the terminal gives the command that passes", async () => {
  const root = makeContest({ "a.pl": "$_+=<>" });
  const { stdout } = await golf(root, ["check", "add", `${root}/a.pl`]);
  expect(stdout).toMatch(
    /hint +It passes the visible cases with the flags -p.*\n +golf check add \S+a\.pl --flags=-p/,
  );
});
