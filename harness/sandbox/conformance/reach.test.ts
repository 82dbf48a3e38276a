import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lchownSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { once as onlyOnce } from "../../once.ts";
import { tempFolder, writeFiles } from "../../testing/contest.ts";
import { describeEachSetup, runIn } from "../../testing/sandboxes.ts";
import { lacksCommand } from "../../testing/tools.ts";
import { shellLine } from "../../text/shell.ts";
import { NO_SANDBOX } from "../no-sandbox.ts";

const SOURCE = join(import.meta.dirname, "reach.c");
const ATTEMPTS = readFileSync(SOURCE, "utf8").match(/(?<=TRY\(")[^"]+/g);

const program = onlyOnce(() => {
  const file = join(tempFolder(), "reach");
  execFileSync("cc", [SOURCE, "-o", file]);
  return readFileSync(file);
});

async function listening(...address) {
  const server = createServer((socket) => socket.destroy()).listen(...address);
  onTestFinished(() => server.close());
  await once(server, "listening");
  return server.address();
}

function sharedMemoryId() {
  const [id] = /\d+/.exec(execFileSync("ipcmk", ["--shmem", "4096", "--mode", "0666"]));
  onTestFinished(() => void execFileSync("ipcrm", ["--shmem-id", id]));
  return id;
}

/** Makes files, a process and servers that ordinary permissions do not protect, and gives the attempts that reach them. */
async function reached(sandbox, uid) {
  const root = writeFiles(tempFolder(), { "shown/file": "text", "shown/masked/secret": "text" });
  const [file, masked] = [join(root, "shown/file"), join(root, "shown/masked")];
  await listening(`${file}.socket`);
  await listening(`\0${file}.socket`);
  const { port } = await listening(0, "127.0.0.1");
  for (const name of ["", ...readdirSync(root, { recursive: true })]) {
    chmodSync(join(root, name), 0o777);
    if (uid) lchownSync(join(root, name), uid, uid);
  }
  const neighbour = spawn("sleep", ["60"], { uid, gid: uid });
  onTestFinished(() => void neighbour.kill());
  const script = `"$box/reach" ${shellLine([masked, file, String(neighbour.pid), String(port), sharedMemoryId()])}`;
  const view = { mounts: [join(root, "shown")], masks: [masked] };
  const { stdout } = await runIn(sandbox, script, { files: { reach: program() }, ...view });
  return stdout.trim().split("\n");
}

test.skipIf(lacksCommand("cc") || process.platform !== "linux")(
  "with no sandbox, the attempts work",
  async () => {
    // Yama keeps a process from all but root and its ancestors, and not every file system has extended attributes.
    const expected = ATTEMPTS.filter((name) => !["memory", "trace", "xattr"].includes(name));
    expect(await reached(NO_SANDBOX)).toEqual(expect.arrayContaining(expected));
  },
);

describeEachSetup((sandbox, uid) => {
  test.skipIf(lacksCommand("cc"))(
    "no file, process or server outside can be read, changed or reached",
    async () => {
      // bubblewrap shows a masked folder as an empty one, and cannot close a socket in a folder that it shows.
      const harmless = sandbox.kind === "bubblewrap" ? ["list", "watch", "socket by path"] : [];
      expect(await reached(sandbox, uid)).toEqual([...harmless, "done"]);
    },
  );
});
