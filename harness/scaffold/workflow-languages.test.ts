import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openContest } from "../contest/contest.ts";
import { newChallenge } from "../operations/new.ts";
import { languagesOfSite, languagesToJudge } from "../operations/pull-requests/languages.ts";
import { score } from "../operations/score.ts";
import { GOLF } from "../testing/command.ts";
import { writeFiles } from "../testing/contest.ts";
import { makeRepository, propose, readText } from "../testing/pull-requests.ts";
import { scaffoldedContest } from "../testing/scaffolded.ts";
import { fakeConda, writeScripts } from "../testing/toolchains.ts";
import { lacksCommand, lacksLanguage } from "../testing/tools.ts";
import { shellLine } from "../text/shell.ts";

test.skipIf(lacksCommand("jq"))(
  "a workflow installs the languages that it will judge, at their pins",
  async () => {
    const root = await scaffoldedContest();
    const toolchains = { sed: "3.1", ruby: "3.4" };
    makeRepository(writeFiles(root, { "contest.json": { toolchains }, "solutions/digit-sum/bo/a.bf": "" }));
    const head = await propose(root, {
      "solutions/digit-sum/ada/a.sed": "",
      "solutions/digit-sum/ada/a.dc": "",
    });
    const { folder, env } = fakeConda();
    writeScripts(folder, {
      golf: `exec ${shellLine([process.execPath, GOLF])} "$@"`,
      sudo: 'echo "sudo $*"',
    });
    const options = { cwd: root, env: { ...process.env, ...env }, encoding: "utf8" };
    const run = (...args) => spawnSync("sh", [".github/install-languages.sh", ...args], options).stdout;

    expect(run("--head", head)).toMatch(
      /^sudo apt-get install .*recommends dc\nsed 3\.1\.1 is installed\.\ndc /,
    );
    writeFiles(folder, { "merges.json": [] });
    expect(run("--merges", join(folder, "merges.json"))).toMatch(/^sudo apt-get install .*recommends beef\n/);
    expect(readText(folder, "calls")).toMatch(/^create .* sed=3\.1\n$/);
  },
);

test.skipIf(await lacksLanguage("py"))(
  "the site needs the languages of open challenges' code, and a close needs those of the ranked entries",
  async () => {
    const root = await scaffoldedContest();
    await newChallenge(openContest(root), "other", { lang: "python" });
    expect(await languagesOfSite(openContest(root))).toEqual(["python"]);
    writeFiles(root, { "solutions/digit-sum/ada/a.js": "f=n=>n&&n%10+f(n/10|0)" });
    await score(openContest(root), { sandbox: "auto" });
    const toSettle = () => languagesToJudge(openContest(makeRepository(root)), { merges: [] });
    writeFiles(root, { "contest.json": { closes: new Date().toISOString() } });
    expect(await toSettle()).toEqual(["javascript"]);
    writeFiles(root, { "contest.json": { opens: "2999-01-01T00:00:00Z" } });
    expect(await languagesOfSite(openContest(root))).toEqual([]);
  },
);
