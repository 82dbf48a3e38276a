import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { GOLF } from "../../testing/command.ts";
import { challengeFiles, judge, makeContest, tempFolder, writeFiles } from "../../testing/contest.ts";
import { describeEachSandbox } from "../../testing/sandboxes.ts";
import { which } from "../which.ts";

const okContest = (files = {}) =>
  makeContest({ ...challengeFiles("ok", [], "string", [[[], "ok"]]), ...files });

const CONTESTS = ["lib/node_modules/golf", "cup", "bash", "share/cup", "lib/cup", "srv/2026/spring/cup"];

/** A prefix that holds a copy of this tool and of some contests. Every file of theirs says `answer`. */
function prefixWith(tool, name, contests) {
  const prefix = tempFolder();
  for (const contest of contests)
    for (const file of ["challenges/add/cases.json", "reference/add/par.js", "solutions/add/ada/1.js"])
      writeFiles(prefix, { [join(contest, file)]: "answer" });
  writeFiles(prefix, { "share/own/data": "ok" });
  cpSync(realpathSync(tool), join(prefix, "bin", name));
  chmodSync(prefix, 0o755);
  return prefix;
}

describeEachSandbox(() => {
  test("a solution sees nothing that is installed beside Node", () => {
    const prefix = prefixWith(process.execPath, "node", CONTESTS);
    const source = `_=>${JSON.stringify(readdirSync(prefix, { recursive: true }))}.filter(f=>require("fs").existsSync("${prefix}/"+f))+""=="bin,bin/node"&&"ok"`;
    const cwd = okContest({ "a.js": source });
    const { stdout } = spawnSync(join(prefix, "bin/node"), [GOLF, "check", "ok", "a.js", "--json"], { cwd });
    expect(JSON.parse(stdout).verdict).toBe("pass");
  });

  test.for([
    ["under it", CONTESTS],
    ["that is the prefix itself", ["."]],
  ])("a solution sees a toolchain's prefix, but no contest %s", async ([, contests]) => {
    const prefix = prefixWith(which("bash"), "bash", contests);
    vi.stubEnv("PATH", `${prefix}/bin:${process.env.PATH}`);
    vi.stubEnv("GOLF_TOOLCHAINS", tempFolder());
    const source = `grep -rlx answer ${[prefix, ...contests.map((name) => `${prefix}/${name}/challenges`)].join(" ")};cat ${prefix}/share/own/data`;
    expect((await judge(okContest(), "ok", "sh", source)).failure).toBeUndefined();
  });

  test.for([
    ["sh", (command) => command],
    ["sed", (command) => `e ${command}\nd`],
  ])(
    "a .%s solution sees only those folders of /usr that a language needs",
    async ([extension, inLanguage]) => {
      const listing = "ls -d /usr/src /usr/local/src /usr/share/doc /usr/lib/node_modules/* 2>&-;echo ok";
      expect((await judge(okContest(), "ok", extension, inLanguage(listing))).failure).toBeUndefined();
    },
  );
});
