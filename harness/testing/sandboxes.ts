// Runs the same tests under each sandbox.
import { chownSync, copyFileSync } from "node:fs";
import { beforeEach, describe, onTestFinished, vi } from "vitest";
import { findSandbox } from "../sandbox/availability.ts";
import { Box } from "../sandbox/box.ts";
import { findLauncher } from "../sandbox/landlock/compile.ts";
import { kernelAbi, Landlock, openLandlock } from "../sandbox/landlock/landlock.ts";
import { landlockProblem } from "../sandbox/landlock/support.ts";
import { runOnce } from "../sandbox/run-once.ts";
import { HIGH_IDS, spareIds } from "../sandbox/user-ids.ts";

async function sandboxNamed(kind) {
  vi.stubEnv("GOLF_SANDBOX", kind);
  const { sandbox } = await findSandbox("auto").finally(() => vi.unstubAllEnvs());
  return sandbox.kind === kind ? sandbox : undefined;
}

const FOUND = { bubblewrap: await sandboxNamed("bubblewrap"), landlock: await sandboxNamed("landlock") };

/** Under CI nothing skips. */
export const lacksSandboxNamed = (kind) => !FOUND[kind] && !process.env.CI;

/** For tests that judge. `define` gets the sandbox's kind. */
export function describeEachSandbox(define) {
  for (const kind of Object.keys(FOUND))
    describe.skipIf(lacksSandboxNamed(kind))(`under ${kind}`, () => {
      beforeEach(() => void vi.stubEnv("GOLF_SANDBOX", kind));
      define(kind);
    });
}

/** Landlock as an ordinary user starts it. No account has this user's id, and no sandbox picks it. */
async function ordinaryLandlock() {
  const launcher = await findLauncher();
  const abi = kernelAbi(launcher);
  if (landlockProblem(abi, "ordinary") || spareIds() !== HIGH_IDS) return {};
  const uid = HIGH_IDS.first - 1 - process.pid;
  const enclose = (confinement, workPath) => {
    const { folder } = confinement.box;
    const copy = `${workPath}-launcher`;
    copyFileSync(launcher, copy);
    chownSync(folder, uid, uid);
    return { ...new Landlock(copy, abi, undefined).enclose(confinement, workPath), uid };
  };
  return { sandbox: { ...FOUND.landlock, enclose }, uid };
}

const DOCKER_CAPABILITIES =
  "chown dac_override fowner fsetid kill setgid setuid setpcap net_bind_service net_raw sys_chroot mknod audit_write setfcap";

/** Landlock as root starts it in a container, on the oldest kernel that it accepts. */
async function containedLandlock() {
  const sandbox = await openLandlock(2);
  const kept = DOCKER_CAPABILITIES.split(" ").map((name) => `+${name}`);
  const enclose = (confinement, workPath) => {
    const enclosure = sandbox.enclose(confinement, workPath);
    return { ...enclosure, prefix: ["setpriv", `--bounding-set=-all,${kept}`, ...enclosure.prefix] };
  };
  return { sandbox: { ...sandbox, enclose } };
}

const isRoot = FOUND.landlock && process.getuid() === 0;
const SETUPS = {
  bubblewrap: { sandbox: FOUND.bubblewrap },
  landlock: { sandbox: FOUND.landlock },
  "landlock, with Docker's capabilities and the oldest ABI": isRoot ? await containedLandlock() : {},
  "landlock, as an ordinary user": isRoot ? await ordinaryLandlock() : {},
};

/** A box with these files that lasts as long as the test, and the rest of a confinement for it. */
export function confinementFor(sandbox, script, { files = {}, ...more } = {}) {
  const box = new Box();
  onTestFinished(() => box.remove());
  for (const [name, content] of Object.entries(files)) box.write(name, content);
  return { sandbox, box, script, mounts: [], masks: [], memoryMiB: 256, cpuSeconds: 20, ...more };
}

export async function runIn(sandbox, script, more = {}) {
  const confinement = confinementFor(sandbox, script, more);
  const { stdout, stderr, ...ending } = await runOnce(confinement, 2 ** 20);
  return { ...ending, stdout: stdout.toString(), stderr: stderr.toString(), box: confinement.box };
}

/** For tests that run a script. `define` gets a `Sandbox`, and the id of the user who starts it if that is not ours. */
export function describeEachSetup(define) {
  for (const [name, { sandbox, uid }] of Object.entries(SETUPS))
    describe.skipIf(name in FOUND ? lacksSandboxNamed(name) : !sandbox)(`under ${name}`, () =>
      define(sandbox, uid),
    );
}
