import { chmodSync, cpSync, realpathSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { languagesRunBy } from "../../languages/toolchains/command-names.ts";
import { STARTED_OTHER_LANGUAGE } from "../../session/protocol.ts";
import { challengeFiles, enter, judge, makeContest, tempFolder, writeFiles } from "../../testing/contest.ts";
import { describeEachSandbox } from "../../testing/sandboxes.ts";
import { writeScripts } from "../../testing/toolchains.ts";
import { lacksLanguage } from "../../testing/tools.ts";
import { which } from "../which.ts";

const okContest = (files = {}) =>
  makeContest({ ...challengeFiles("ok", [], "string", [[[], "ok"]]), ...files });
const inAwk = (command) => `BEGIN{system(${JSON.stringify(command)})}`;
const PERL = "-eprint+q-ok-";
const REFUSED = { verdict: "error", failure: { message: STARTED_OTHER_LANGUAGE } };

test.for([
  ["perl5.36.0", "perl"],
  ["perl5.36-x86_64-linux-gnu", "perl"],
  ["x86_64-linux-gnu-gcc-12", "c"],
  ["python3.11", "python"],
  ["python2.7", "python2"],
  ["mawk", "awk"],
  ["sha256sum", undefined],
  ["perldoc", undefined],
])("the command %s runs %s", ([command, id]) => expect(languagesRunBy(command)[0]?.id).toBe(id));

const lacksTools = (await lacksLanguage("perl")) || (await lacksLanguage("awk"));

describeEachSandbox(() => {
  beforeEach(({ skip }) => skip(lacksTools));

  test.for([
    ["py", `import os;os.system("perl ${PERL}")`],
    ["py", `import subprocess as s;print(s.run(["perl","${PERL}"],capture_output=1,text=1).stdout)`],
    ["js", `_=>""+require("child_process").spawnSync("perl",["${PERL}"]).stdout`],
    ["pl", '#!/usr/bin/awk -f\nBEGIN{print"ok"}'],
    ["pl", "#!/usr/bin/ruby\nputs:ok", "rb"],
    ["sed", `e sh -c '/bin/perl ${PERL}'`],
    ["awk", inAwk(`cp /usr/bin/perl p;./p ${PERL}`)],
    ["awk", inAwk("bash -c 'echo ok'")],
  ])(
    "a .%s answer that starts another language is told so: %s",
    async ([extension, source, other], { skip }) => {
      skip((await lacksLanguage(extension)) || (await lacksLanguage(other ?? extension)));
      expect(await judge(okContest(), "ok", extension, source)).toMatchObject(REFUSED);
    },
  );

  test("no other name or path of a tool runs it", async () => {
    const paths =
      "/usr/bin/perl5* /usr/*/perl /etc/alternatives/*awk /usr/lib/*/bin/* /usr/lib/jvm/*/bin/java";
    const real = `for f in ${paths} /usr/bin/mawk; do head -c4 $f | grep -q ELF && echo $f; done 2>&-`;
    const loaded = `/lib*/ld-linux* /usr/bin/perl ${PERL} 2>&-`;
    expect(await judge(okContest(), "ok", "sed", `e ${real}; ${loaded}; echo ok\nd`)).toMatchObject({
      verdict: "pass",
    });
  });

  test.skipIf(!which("gcc"))("nor may the compile step start one", async () => {
    const report = await judge(okContest(), "ok", "c", "main(){}", { flags: "-wrapper perl" });
    expect(report).toMatchObject({
      verdict: "compile-error",
      failure: { message: STARTED_OTHER_LANGUAGE },
    });
  });

  test("a submission is told why, even where the case is hidden", async () => {
    const root = makeContest({ "challenges/add/hidden.json": [{ input: [777, 1], expected: 778 }] });
    const source = '$1==777{system("perl -eprint+778");exit}{print$1+$2}';
    expect(await enter(root, "ada", "add", "awk", source, { input: "stdin-spaces" })).toMatchObject({
      ...REFUSED,
      failure: { ...REFUSED.failure, hidden: true },
    });
  });

  test.for([
    ["awk", inAwk("echo ko|rev|sort|tr -d x")],
    ["awk", inAwk(`awk 'BEGIN{print"ok"}'`)],
    ["sh", `perl -Mstrict -MPOSIX -e'print"ok"'|awk 1`],
  ])("a .%s answer may use this: %s", async ([extension, source]) => {
    expect((await judge(okContest(), "ok", extension, source)).verdict).toBe("pass");
  });

  test("another language in the toolchain's own prefix is refused too", async () => {
    const prefix = writeScripts(tempFolder(), { "bin/perl": "echo ok" });
    const awk = realpathSync(which("gawk"));
    cpSync(awk, join(prefix, "bin", basename(awk)));
    vi.stubEnv("PATH", `${prefix}/bin:${process.env.PATH}`);
    vi.stubEnv("GOLF_TOOLCHAINS", tempFolder());
    expect(await judge(okContest(), "ok", "awk", inAwk(`${prefix}/bin/perl`))).toMatchObject(REFUSED);
  });

  test("a tool may be a wrapper that uses other languages", async () => {
    const wrapper = `#!/usr/bin/env bash\n# perl is not needed\nexec $(echo ${which("gawk")} | sed s/^//) "$@"`;
    const prefix = writeFiles(tempFolder(), { "bin/gawk": wrapper });
    for (const path of [prefix, `${prefix}/bin/gawk`]) chmodSync(path, 0o755);
    vi.stubEnv("PATH", `${prefix}/bin:${process.env.PATH}`);
    vi.stubEnv("GOLF_TOOLCHAINS", tempFolder());
    expect((await judge(okContest(), "ok", "awk", 'BEGIN{print"ok"}')).verdict).toBe("pass");
    expect(await judge(okContest(), "ok", "awk", inAwk(`perl ${PERL}`))).toMatchObject(REFUSED);
  });

  test.for([
    [{}, "error"],
    [{ shell: true }, "pass"],
  ])("a contest's own language with %j", async ([keys, verdict]) => {
    const mine = { extension: "x", command: ["perl", "{source}"], ...keys };
    const root = okContest({ "contest.json": { extraLanguages: { mine } } });
    expect((await judge(root, "ok", "x", "exec'echo ok|awk 1'")).verdict).toBe(verdict);
  });

  test("the rule holds where the user's cache cannot be written", async () => {
    const folder = tempFolder();
    symlinkSync("/dev/null", join(folder, "golf"));
    vi.stubEnv("XDG_CACHE_HOME", folder);
    expect((await judge(okContest(), "ok", "awk", inAwk("echo ko|rev"))).verdict).toBe("pass");
    expect(await judge(okContest(), "ok", "awk", inAwk(`perl ${PERL}`))).toMatchObject(REFUSED);
  });
});
