import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { GOLF } from "../testing/command.ts";
import { challengeFiles, makeContest } from "../testing/contest.ts";
import { lacksSandboxNamed } from "../testing/sandboxes.ts";
import { lacksCommand } from "../testing/tools.ts";

test.skipIf(lacksSandboxNamed("bubblewrap") || lacksCommand("unshare"))(
  "as root of a user namespace with one id, a solution runs in the sandbox without root's powers",
  () => {
    const source = "[ $UID != 0 ] && grep -q 'CapEff:.0*$' /proc/self/status && echo ok";
    const cwd = makeContest({ ...challengeFiles("ok", [], "string", [[[], "ok"]]), "a.sh": source });
    const golf = (...args) =>
      spawnSync("unshare", ["-Ur", process.execPath, GOLF, ...args, "--json"], { cwd }).stdout;
    expect(JSON.parse(golf("doctor", "bash"))).toMatchObject({ ok: true, sandbox: { ok: true } });
    expect(JSON.parse(golf("check", "ok", "a.sh", "--sandbox", "required")).verdict).toBe("pass");
  },
);
