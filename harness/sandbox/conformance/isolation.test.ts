import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { challengeFiles, enter, judge, makeContest } from "../../testing/contest.ts";
import { describeEachSandbox } from "../../testing/sandboxes.ts";
import { lacksLanguage } from "../../testing/tools.ts";

const lacks = { py: await lacksLanguage("py"), c: await lacksLanguage("c") };
// Each case expects 0: nothing was found.
const probeContest = () =>
  makeContest(
    challengeFiles(
      "probe",
      ["int"],
      "int",
      [1, 2, 3].map((n) => [[n], 0]),
    ),
  );
const attempt = (code) => `_=>{try{${code};return 1}catch{return 0}}`;

describeEachSandbox(() => {
  test.for([
    ["js", "readline();print(globalThis.seen|[].seen);seen=Array.prototype.seen=1"],
    ["js", "fs=require('fs');print(+fs.existsSync(p=process.env.TMPDIR+'/left'));fs.writeFileSync(p,'')"],
    [
      "py",
      "import os,math;input();print(+(os.path.exists('left')|hasattr(math,'seen')));math.seen=open('left','w')",
    ],
    ["c", 'main(){printf("%d",!access(".left",0));creat(".left",0);}'],
  ])(
    "a program in .%s starts afresh for each case, and for each solution: %s",
    async ([extension, source], { skip }) => {
      skip(lacks[extension] === true);
      const root = probeContest();
      for (const _ of [1, 2])
        expect((await judge(root, "probe", extension, source, { kind: "program" })).verdict).toBe("pass");
    },
  );

  test("a solution sees no contest, home or environment, and cannot write outside /tmp", async () => {
    const root = probeContest();
    const { file } = await enter(root, "ada", "probe", "js", "_=>0");
    vi.stubEnv("GOLF_TEST_SECRET", "1");
    onTestFinished(() => vi.unstubAllEnvs());
    for (const code of [
      `require('fs').readFileSync('${root}/challenges/probe/cases.json')`,
      `require('fs').readFileSync('${root}/${file}')`,
      `require('fs').readFileSync('${import.meta.filename}')`,
      "process.env.GOLF_TEST_SECRET.length",
      "if(process.getuid())throw 0",
      ...["/x", "/box/x", "/dev/x", "/dev/.devices/shm/x"].map(
        (path) => `require('fs').writeFileSync('${path}','')`,
      ),
    ]) {
      expect((await judge(root, "probe", "js", attempt(code))).verdict, code).toBe("pass");
    }
    expect(
      (await judge(root, "probe", "js", attempt("require('fs').writeFileSync('/tmp/x','')"))).verdict,
    ).toBe("wrong");
  });

  test("a solution cannot reach a server on the host's loopback", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const source = `_=>new Promise(r=>require('net').connect(${server.address().port},'127.0.0.1',_=>r(1)).on('error',_=>r(0)))`;
    expect((await judge(probeContest(), "probe", "js", source)).verdict).toBe("pass");
    expect((await judge(probeContest(), "probe", "js", source, { sandbox: "off" })).verdict).toBe("wrong");
  });

  test.skipIf(lacks.c)("shared memory cannot carry state between cases", async () => {
    const source = 'main(){printf("%d",shmget(7,9,01666)>=0);}';
    expect((await judge(probeContest(), "probe", "c", source)).verdict).toBe("pass");
  });

  test("hidden cases run in a sandbox of their own", async () => {
    const root = makeContest({ "challenges/add/hidden.json": [{ input: [9, 9], expected: 18 }] });
    expect((await judge(root, "add", "js", "seen=0;(a,b)=>a==9?seen?0:18:(seen=1,a+b)")).verdict).toBe(
      "pass",
    );
  });

  test("an error and a result name the same paths in every run", async () => {
    const { failure } = await judge(probeContest(), "probe", "sh", "echo $0 ~; nothing", { kind: "program" });
    expect(failure.stderr).toMatch(/^\/box\/solution.sh: line 1: nothing/);
    expect(JSON.stringify(failure)).not.toContain("golf-box");
  });
});
