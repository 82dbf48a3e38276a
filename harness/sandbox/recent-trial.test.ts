import { chmodSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { makeContest, tempFolder, writeFiles } from "../testing/contest.ts";
import { lacksSandboxNamed } from "../testing/sandboxes.ts";
import { which } from "./which.ts";

test.skipIf(lacksSandboxNamed("bubblewrap"))(
  "a check trusts a recent trial of the sandbox, and never runs unconfined by it",
  async () => {
    const folder = tempFolder();
    writeFiles(folder, {
      bwrap: `#!/bin/sh\necho >>${folder}/starts\n[ -e ${folder}/works ] && exec ${which("bwrap")} "$@"`,
      works: "",
      starts: "",
    });
    for (const name of ["", "bwrap", "starts"]) chmodSync(join(folder, name), 0o777);
    const root = makeContest({ "a.sh": "read a;read b;echo $[a+b]" });
    const env = { GOLF_SANDBOX: "bubblewrap", PATH: `${folder}:${process.env.PATH}` };
    const check = async () => {
      writeFiles(folder, { starts: "" });
      const { status } = await golf(root, ["check", "add", "a.sh"], { env });
      return { status, starts: readFileSync(join(folder, "starts")).length };
    };
    expect([await check(), await check()]).toEqual([
      { status: 0, starts: 2 },
      { status: 0, starts: 1 },
    ]);
    rmSync(join(folder, "works"));
    expect((await check()).status).toBe(3);
  },
);
