import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError, messageOf } from "../errors.ts";
import { OWNER } from "../files/owner.ts";
import { entriesOf } from "../files/read.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import type { ContestStore } from "./board/contest-store.ts";
import type { JobJudge } from "./judging/job-judge.ts";
import type { Call, Progress, Return } from "./subprocess.ts";

export interface Roles {
  store: ContestStore;
  judge: JobJudge;
}

function leave(): never {
  try {
    // Sandboxes die with us, but their files would stay until the next command sweeps them up.
    for (const { name } of entriesOf(tmpdir()))
      if (name.startsWith(`golf-box-${OWNER}-`))
        rmSync(join(tmpdir(), name), { recursive: true, force: true });
  } finally {
    process.exit();
  }
}

/** The other end of a `Subprocess`. */
export async function playRole([role, root = "", sandbox]: string[]): Promise<void> {
  process.on("disconnect", leave);
  // A service manager signals every process at once, and the server still needs us to finish its writes.
  process.on("SIGTERM", () => {});
  if (!process.connected) leave();
  const tell = (running: string) => process.send?.({ running } satisfies Progress, undefined, {}, () => {});
  const player =
    role === "store"
      ? new (await import("./board/contest-store.ts")).ContestStore(root, sandbox as SandboxMode)
      : new (await import("./judging/job-judge.ts")).JobJudge(root, sandbox as SandboxMode, tell);
  process.on("message", async ({ id, method, args }: Call) => {
    const answer: Return = { id };
    try {
      answer.result = await Reflect.apply(Reflect.get(player, method), player, args);
    } catch (error) {
      answer.error = { message: messageOf(error), isInput: error instanceof InputError };
    }
    process.send?.(answer, undefined, {}, (error) => error && leave());
  });
}
