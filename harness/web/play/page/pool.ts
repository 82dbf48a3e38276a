// Keeps the workers of one language between sessions, since Pyodide takes far longer to start than to reset.
import type { FromDriver, ToDriver } from "../messages.ts";
import type { Runtime } from "../runtimes.ts";
import type { FrameWorker, Workers } from "./workers.ts";

/** A function, a program and a case that runs alone may each have a session. */
const MAX_IDLE = 3;
/** A worker that is still busy after this long is ended. */
const WINDING_DOWN_MS = 250;

async function reset(worker: FrameWorker): Promise<FrameWorker | undefined> {
  const isReusable = await new Promise<boolean>((resolve) => {
    setTimeout(resolve, WINDING_DOWN_MS, false);
    worker.port.onmessage = ({ data }: { data: FromDriver }) =>
      typeof data === "object" && data.kind === "ended" && resolve(data.isReusable);
    worker.port.postMessage({ kind: "end" } satisfies ToDriver);
  });
  if (isReusable) return worker;
  worker.stop();
  return undefined;
}

export class Pool {
  private readonly idle: Promise<FrameWorker | undefined>[] = [];

  constructor(
    private readonly workers: Workers,
    private readonly runtime: Runtime,
  ) {}

  /** Starts one ahead of its first use. */
  async warmUp(): Promise<void> {
    if (this.idle.length > 0) return;
    const starting = this.workers.start(this.runtime);
    this.idle.push(starting.catch(() => undefined));
    await starting;
  }

  async take(): Promise<FrameWorker> {
    while (this.idle.length > 0) {
      const worker = await this.idle.shift();
      if (worker && !(await worker.isLost())) return worker;
    }
    return this.workers.start(this.runtime);
  }

  giveBack(worker: FrameWorker): void {
    if (this.idle.length < MAX_IDLE) this.idle.push(reset(worker));
    else worker.stop();
  }
}
