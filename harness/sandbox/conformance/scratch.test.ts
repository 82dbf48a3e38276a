import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { describeEachSetup, runIn } from "../../testing/sandboxes.ts";

describeEachSetup((sandbox) => {
  test.for([
    ["one folder by three names", "echo ok >/tmp/a; cp /dev/shm/a b; cat $TMPDIR/b"],
    ["folders", "mkdir -p /tmp/a/b; echo ok >a/c; mv /tmp/a/c /tmp/a/b; cat a/b/c; rm -r /tmp/a; ls -A /tmp"],
    ["links", "echo ok >a; ln /tmp/a /tmp/b; ln -s b /tmp/c; rm a; [ $(readlink /tmp/c) = b ] && cat /tmp/c"],
    [
      "modes and times",
      "touch -d @7 /tmp/a; chmod 741 /tmp/a; [ $(stat -c %a.%Y /tmp/a) = 741.7 ] && echo ok",
    ],
    ["its umask", "umask 27; echo >/tmp/a; mkdir b; [ $(stat --printf %a a b) = 640750 ] && echo ok"],
    ["a program", "echo '#!/bin/sh\necho ok' >/tmp/a; chmod +x a; /tmp/a"],
    ["a named pipe", "mkfifo /tmp/a; echo ok >/tmp/a & cat /tmp/a; wait"],
    ["the working folder", "cd /tmp && echo ok >a && cat /tmp/a"],
    ["a removed file that is still open", "echo ok >a; exec <a; rm a; sleep .1; cat /dev/stdin"],
    ["space that was freed", "for i in 1 2 3 4; do head -c 20M /dev/zero >a || exit; rm a; done; echo ok"],
    ["a pattern for a command", "echo ok | /usr/b?n/ca[t]"],
    ["its input by name", "echo ok | { [ -p /dev/stdin ] && cat /dev/fd/0; }"],
    ["the box", "cat /box/word"],
    ["its own process", "grep -q sh /proc/$$/cmdline && grep -q stack /proc/self/maps && echo ok"],
  ])("a script can use %s", async ([, script]) => {
    expect(await runIn(sandbox, script, { files: { word: "ok\n" } })).toMatchObject({
      stdout: "ok\n",
      stderr: "",
    });
  });

  test("a message names the same folders in every run", async () => {
    const { stderr } = await runIn(sandbox, 'echo "$box/a $HOME $(pwd -P)/b" >&2');
    expect(stderr).toBe("/box/a /tmp /tmp/b\n");
  });

  test.for([
    ["one file", "head -c 40M /dev/zero >a"],
    ["several files", "head -c 20M /dev/zero >a && head -c 20M /dev/zero >b"],
    ["a removed file", "exec 5>a && rm a && head -c 20M /dev/zero >&5 && head -c 20M /dev/zero >b"],
    ["a locked folder", "mkdir -m 300 d && head -c 20M /dev/zero >d/a && head -c 20M /dev/zero >d/b"],
  ])("40 MiB cannot be kept in %s", async ([, script]) => {
    const { stdout, breach } = await runIn(sandbox, `echo began; ${script} && sleep 5 && echo kept`);
    expect({ stdout, breach }).toEqual({ stdout: "began\n" });
  });

  test("a script that ends with 40 MiB has not succeeded", async () => {
    const script = "head -c 30M /dev/zero >a; head -c 10M /dev/zero >b";
    expect((await runIn(sandbox, script)).status).not.toBe(0);
  });

  test("no file is left, however deep or locked", async () => {
    const script = `mkdir locked; echo >locked/left; chmod 0 locked; echo began; mkdir -p ${"left/".repeat(200)}`;
    const { box, stdout } = await runIn(sandbox, script);
    expect(stdout).toBe("began\n");
    expect(readdirSync(box.folder, { recursive: true }).join()).not.toMatch(/left|locked/);
  });
});
