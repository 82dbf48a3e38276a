import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf } from "../testing/command.ts";
import { challengeFiles, makeContest, tempFolder, writeFiles } from "../testing/contest.ts";
import { lacksSandboxNamed } from "../testing/sandboxes.ts";
import { which } from "./which.ts";

/** Refuses the options that came after 0.6.1, in its words, and leaves the rest to the real one. */
function oldBubblewrapPath() {
  const folder = writeFiles(tempFolder(), {
    bwrap: `#!/bin/sh
for word; do case $word in
  --size|--disable-userns) echo "bwrap: Unknown option $word" >&2; exit 1;;
esac; done
exec ${which("bwrap")} "$@"`,
  });
  for (const path of [folder, join(folder, "bwrap")]) chmodSync(path, 0o755);
  return `${folder}:${process.env.PATH}`;
}

test.skipIf(lacksSandboxNamed("bubblewrap")).for([
  [
    "a.sh",
    "head -c 31M /dev/zero >/tmp/a && ! head -c 2M /dev/zero >/dev/shm/b && [ $UID != 0 ] && grep -q 'CapEff:.0*$' /proc/self/status && echo ok",
  ],
  // JavaScript's driver starts before the sandbox has been tried.
  ["a.js", '_=>"ok"'],
])(
  "bubblewrap 0.6.1 gives %s a sandbox, without privileges and with the same bound on /tmp",
  async ([file, source]) => {
    const root = makeContest({ ...challengeFiles("ok", ["int"], "string", [[[1], "ok"]]), [file]: source });
    const env = { GOLF_SANDBOX: "bubblewrap", PATH: oldBubblewrapPath() };
    const { json } = await golf(root, ["check", "ok", file, "--sandbox", "required", "--json"], { env });
    expect(json).toMatchObject({ verdict: "pass" });
  },
);
