import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hashOf } from "../files/hash.ts";
import { doctor, openContest } from "../index.ts";
import { judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { skeletonOf } from "./starters/index.ts";

const contestWith = (mine, files) =>
  makeContest({ "contest.json": { languages: ["perl"], extraLanguages: { mine } }, ...files });

test.skipIf(await lacksLanguage("perl")).for([
  ["a tool", { command: ["perl"] }, "sub{$_[0]+pop}"],
  ["no command", {}, "sub{$_[0]+pop}"],
  ["a tool's arguments", { command: ["perl", "-MList::Util=sum", "{source}"] }, "sub{sum@_}"],
  ["a shipped tool", { command: ["run.sh"], files: ["run.sh"] }, "sub{sum@_}"],
  ["a script", { command: ["sh", "run.sh"], files: ["run.sh"] }, "sub{sum@_}"],
])("a language like Perl takes functions, given %s", async ([, settings, source]) => {
  const script = '#!/bin/sh\nexec perl -MList::Util=sum "$@"';
  const root = contestWith({ like: "perl", ...settings }, { "run.sh": script });
  chmodSync(join(root, "run.sh"), 0o755);
  const report = await judge(root, "add", "pl", source, { lang: "mine" });
  expect(report).toMatchObject({ verdict: "pass", language: "mine", convention: { kind: "function" } });
});

test.skipIf(await lacksLanguage("c"))(
  "a language like C compiles its driver with a shipped tool too",
  async () => {
    const root = contestWith(
      { like: "c", command: ["cc.sh"], files: ["cc.sh"] },
      { "cc.sh": '#!/bin/sh\nexec gcc -DP=+ "$@"' },
    );
    chmodSync(join(root, "cc.sh"), 0o755);
    expect((await judge(root, "add", "c", "f(a,b){return a P b;}", { lang: "mine" })).verdict).toBe("pass");
  },
);

test.skipIf(await lacksLanguage("perl"))(
  "it borrows free flags, starters and the self-test, and leaves a shared extension to the built-in language",
  async () => {
    const root = contestWith({ like: "perl", command: ["perl"], freeFlags: ["-w"] });
    const report = await judge(root, "add", "mine.pl", "$_+=<>", { flags: "-p -w" });
    expect(report).toMatchObject({ verdict: "pass", language: "mine", bytes: 6 });
    expect((await judge(root, "add", "pl", "print<>+<>")).language).toBe("perl");
    const contest = openContest(root);
    expect(skeletonOf(contest.allowed[1]).functions).toBeDefined();
    const [perl, mine] = (await doctor(contest)).languages;
    expect(mine).toMatchObject({ id: "mine", status: "ok", version: perl.version });
  },
);

test.for([
  [{ like: "pearl" }, "must be the id of a language that golf runs"],
  [{ like: "perl", command: ["perl", "{source}", "-w"] }, '"{source}" must end the "command"'],
  [{ command: ["sh", "{source}"] }, '"extension" is missing'],
  [{ extension: "x" }, '"command" is missing'],
])("%j is refused", ([settings, message]) => {
  expect(() => openContest(contestWith(settings))).toThrow(message);
});

test("a language without the new keys has the fingerprint that the first release gave it", () => {
  const [mine] = openContest(contestWith({ command: ["sh", "{source}"], extension: "x" })).languages;
  const released =
    '{"extension":"x","command":["sh","{source}"],"files":[],"mounts":[],"freeFlags":[],"startupMs":100}';
  expect(mine.definition()).toBe(hashOf(released));
});
