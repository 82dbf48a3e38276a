import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { closeSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { processesMentioning } from "../../testing/processes.ts";
import { confinementFor, describeEachSetup, runIn } from "../../testing/sandboxes.ts";
import { Confined } from "../confined.ts";
import { kernelFile } from "../kernel-file.ts";
import { KERNEL_MAX_PROCESSES, MAX_PROCESSES } from "../limits.ts";
import { processesIn } from "../usage.ts";
import { HIGH_IDS, spareIds } from "../user-ids.ts";

// Its length tells our sleepers from any other on the machine.
const NAP = `${randomInt(60, 99)}.${randomInt(1e9)}`;
const DAEMON = `setsid sleep ${NAP} </dev/null >/dev/null 2>&1 &`;
const expectNoneLeft = () => expect.poll(() => processesMentioning(NAP), { timeout: 10_000 }).toEqual([]);

describeEachSetup((sandbox, uid) => {
  /** Starts a script, and gives the first thing that it prints. */
  async function start(script) {
    const confinement = confinementFor(sandbox, script);
    const confined = new Confined(confinement);
    onTestFinished(() => confined.stop());
    confined.stderr.resume();
    const [said] = await once(confined.stdout, "data");
    return { confined, said: said.toString().trim(), box: confinement.box };
  }

  test("a daemon ends with the script", async () => {
    expect(await runIn(sandbox, `${DAEMON} exit 7`)).toMatchObject({ status: 7 });
    await expectNoneLeft();
  });

  test("a script cannot stop the process that cleans up after it", async () => {
    const script = `${DAEMON} kill -STOP $PPID; kill -KILL $PPID; exit 7`;
    expect(await runIn(sandbox, script)).toMatchObject({ status: 7 });
    await expectNoneLeft();
  });

  test("a daemon is counted, and ends when the sandbox is stopped", async () => {
    const { confined } = await start(`echo began; read _; (${DAEMON}); echo left; read _`);
    const before = confined.usage().processes;
    confined.stdin.write("\n");
    await once(confined.stdout, "data");
    expect(confined.usage().processes).toBe(before + 1);
    await confined.stop();
    await expectNoneLeft();
  });

  describe.runIf(sandbox?.kind === "bubblewrap")("the process group inside", () => {
    test("is killed directly, and not through another process", async () => {
      const { confined } = await start(`echo began; exec sleep ${NAP}`);
      const isSleeper = (pid) => kernelFile(`/proc/${pid}/cmdline`) === `sleep\0${NAP}\0`;
      const sleeper = await vi.waitUntil(() => processesIn("/proc").find(isSleeper), { timeout: 10_000 });
      const isAsleep = () => /^State:\s+S/m.test(kernelFile(`/proc/${sleeper}/status`));
      await vi.waitUntil(isAsleep, { timeout: 10_000 });
      void confined.stop();
      expect(isAsleep()).toBe(false);
    });

    test("is named in a file that no descriptor of the script leads to", async () => {
      const { stdout, box } = await runIn(sandbox, "ls -l /proc/[0-9]*/fd/");
      const infoFile = readdirSync(box.folder).find((name) => /^run-\d+$/.test(name));
      expect(readFileSync(join(box.folder, infoFile), "utf8")).toContain("child-pid");
      expect(stdout).toContain(" -> ");
      expect(stdout).not.toContain(infoFile);
    });

    test("is forgotten once its number has gone to a process outside", () => {
      const outsider = spawn("sleep", ["60"], { detached: true, stdio: "ignore" });
      onTestFinished(() => void outsider.kill());
      const confinement = confinementFor(sandbox, "");
      const infoFile = join(confinement.box.folder, "info");
      const enclosure = sandbox.enclose(confinement, infoFile);
      for (const descriptor of enclosure.descriptors) closeSync(descriptor);
      writeFileSync(infoFile, `{ "child-pid": ${outsider.pid} }`);
      expect(enclosure.innerGroup()).toBeUndefined();
    });
  });

  // An ordinary user's Landlock shares the kernel's count with that user's other work.
  test.skipIf(uid || (sandbox?.kind === "landlock" && !spareIds()))(
    "the kernel lets a tree pass the watchdog's limit on processes, and stops it at its own",
    async () => {
      const naps = `seq ${2 * KERNEL_MAX_PROCESSES} | while read _; do sleep ${NAP} >/dev/null & echo; done`;
      const { said } = await start(`(${naps}) | wc -l`);
      expect(Number(said)).toBeGreaterThan(MAX_PROCESSES);
      expect(Number(said)).toBeLessThan(KERNEL_MAX_PROCESSES);
    },
  );

  test("/proc lists its own processes and no others", async () => {
    const count = "set -- /proc/[0-9]*; echo $#";
    const { stdout } = await runIn(sandbox, `${count}; (${DAEMON}); ${count}`);
    const [before, after] = stdout.split("\n").map(Number);
    expect([before < 3, after]).toEqual([true, before + 1]);
  });

  test.skipIf(uid || spareIds() !== HIGH_IDS)("under root, each run has a user of its own", async () => {
    const runs = await Promise.all([start("id -u; read _"), start("id -u; read _")]);
    expect(new Set(["0", ...runs.map(({ said }) => said)]).size).toBe(3);
  });

  test("two runs cannot read each other, and the end of one leaves the other", async () => {
    const first = await start(`echo secret >note; echo "$PWD/note"; read _; cat note`);
    const look = `cat ${first.said} /tmp/note; ls ${first.box.files}; grep -l 'secre[t] >' /proc/*/cmdline`;
    expect((await runIn(sandbox, look)).stdout).toBe("");
    first.confined.stdin.write("\n");
    expect(String(await once(first.confined.stdout, "data"))).toBe("secret\n");
  });

  test("a job that ends does not fail a call about a file", async () => {
    const script =
      "for job in $(seq 100); do : & for look in 1 2 3 4 5; do [ -d /tmp ] || echo no; done; done";
    expect(await runIn(sandbox, script)).toMatchObject({ stdout: "", stderr: "", status: 0 });
  });

  test.for([
    ["output", `yes ${NAP}`, {}],
    ["cpu", `while :; do : ${NAP}; done`, { cpuSeconds: 0.1 }],
    ["idle", `sleep ${NAP}`, { cpuSeconds: 0.2 }],
    ["processes", `yes ${NAP} | xargs -n 1 -P 0 sleep`, {}],
    [
      "memory",
      `for i in 1 2 3; do dd if=/dev/zero bs=30M count=1 | sleep ${NAP} & done; wait`,
      { memoryMiB: 64 },
    ],
  ])("the limit on %s holds", async ([breach, script, limits]) => {
    expect((await runIn(sandbox, script, limits)).breach).toBe(breach);
    await expectNoneLeft();
  });
});
