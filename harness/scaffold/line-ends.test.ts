import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { challengeFiles, snapshot, tempFolder, writeFiles } from "../testing/contest.ts";
import { git, makeRepository } from "../testing/pull-requests.ts";
import { scaffoldedContest } from "../testing/scaffolded.ts";

const FILES = {
  ...challengeFiles("ok", ["int"], "string", [[[1], "ok"]]),
  "contest.json": {
    extraLanguages: {
      say: { extension: "say", command: ["sh", "tools/say", "{source}"], files: ["tools/say"] },
    },
  },
  "tools/say": 'cat "$1"\n',
  "solutions/ok/ada/return.sh": "echo '\r\n'",
  "a.say": "ok",
};

async function cloneWithAutocrlf(change = (_root) => {}) {
  const origin = writeFiles(await scaffoldedContest(), FILES);
  change(origin);
  const clone = tempFolder();
  git(clone, "clone", "--config", "core.autocrlf=true", makeRepository(origin), ".");
  return { origin, clone };
}

test("a clone with autocrlf has the same bytes", async () => {
  const { origin, clone } = await cloneWithAutocrlf();
  for (const folder of ["tools", "solutions", "challenges", "reference", ".github"])
    expect(snapshot(join(clone, folder))).toEqual(snapshot(join(origin, folder)));
});

test("where git has changed an extra language's script, there is a fix in place of a verdict", async () => {
  const { clone } = await cloneWithAutocrlf((origin) => rmSync(join(origin, ".gitattributes")));
  const refused = await golf(clone, ["check", "ok", "a.say"]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/tools\/say: .*"\* -text"/) });
  rmSync(join(writeFiles(clone, { ".gitattributes": "* -text\n" }), "tools/say"));
  git(clone, "checkout", "--", "tools/say");
  expect((await golf(clone, ["check", "ok", "a.say"])).status).toBe(0);
});
