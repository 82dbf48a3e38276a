import { isForeseen, messageOf } from "../errors.ts";
import { Box } from "./box.ts";
import { runOnce } from "./run-once.ts";
import type { Sandbox } from "./sandbox.ts";

const SCRIPT = "echo ok >/tmp/trial && read word <trial && echo $word";

/** Why nothing can run in this sandbox, if so. The trial runs no solution, so none can talk its way out of the sandbox. */
export async function complaintAbout(sandbox: Sandbox): Promise<string | undefined> {
  const box = new Box();
  try {
    const trial = { sandbox, box, script: SCRIPT, mounts: [], masks: [], memoryMiB: 64, cpuSeconds: 5 };
    const { stdout, stderr, status } = await runOnce(trial, 1024);
    if (stdout.toString() === "ok\n") return undefined;
    return stderr.toString().trim().split("\n")[0] || `exit status ${status}`;
  } catch (error) {
    // Node throws at once if the kernel will not let the process become another user.
    if (isForeseen(error)) throw error;
    return messageOf(error);
  } finally {
    box.remove();
  }
}
