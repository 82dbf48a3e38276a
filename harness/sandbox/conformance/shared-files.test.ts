import { chmodSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { tempFolder, writeFiles } from "../../testing/contest.ts";
import { describeEachSetup, runIn } from "../../testing/sandboxes.ts";

function openFolderWith(files) {
  const folder = writeFiles(tempFolder(), files);
  chmodSync(folder, 0o755);
  return folder;
}

describeEachSetup((sandbox, uid) => {
  test("the home folder is hidden, even inside a folder that is shown", async () => {
    const shown = openFolderWith({ tool: "ok\n", "home/key": "secret\n" });
    vi.stubEnv("HOME", join(shown, "home"));
    const script = `cd ${shown}; cat tool home/key; ls -A home`;
    expect((await runIn(sandbox, script, { mounts: [shown] })).stdout).toBe("ok\n");
  });

  test.skipIf(uid)("a toolchain in a closed folder can be read, and nothing beside it", async () => {
    const closed = writeFiles(tempFolder(), { "tool/file": "ok\n", key: "secret\n" });
    chmodSync(closed, 0o700);
    const script = `cd ${closed}/tool; [ -r file ] && cat file ../key`;
    expect((await runIn(sandbox, script, { mounts: [join(closed, "tool")] })).stdout).toBe("ok\n");
  });

  test("a run cannot tell which files an earlier one read", async () => {
    const shown = openFolderWith({ read: "text", unread: "text" });
    for (const name of ["read", "unread"]) utimesSync(join(shown, name), 7, 7);
    const view = { mounts: [shown] };
    expect((await runIn(sandbox, `cat ${shown}/read`, view)).stdout).toBe("text");
    const script = `cd ${shown}; stat -c %X read unread; find read unread -amin -60`;
    expect(await runIn(sandbox, script, view)).toMatchObject({ stdout: "7\n7\n", stderr: "" });
  });
});
