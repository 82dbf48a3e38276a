import type { Confined } from "./confined.ts";
import { type Allowance, type Breach, MAX_PROCESSES } from "./limits.ts";
import type { Usage } from "./usage.ts";

const TICK_MS = 25;
// Waiting for a core is not the solution's doing, so only an absurd wall-clock time ends a busy one.
const WALL_FACTOR = 30;
const WALL_FLOOR_MS = 10_000;

const isFull = (usage: Usage | undefined) => usage !== undefined && usage.processes >= MAX_PROCESSES;

/** Watches a process tree from outside, where nothing that it does can stop the clock. */
export class Watchdog {
  cpuMs = 0;
  idleMs = 0;
  private step: { allowance: Allowance; from?: { cpuMs: number; idleMs: number; at: number } } | undefined;
  private lastTick = performance.now();
  private readonly timer: NodeJS.Timeout;

  constructor(
    private readonly confined: Confined,
    private readonly onBreach: (breach: Breach) => void,
    private readonly onTick: () => void = () => {},
  ) {
    // After I/O, so that replies which arrived while we were busy count first.
    this.timer = setInterval(() => setImmediate(() => this.tick()), TICK_MS);
  }

  /** Cheap enough to call for every case: the step's clock starts at the next tick. Nothing pauses it. */
  beginStep(allowance: Allowance | undefined): void {
    this.step = allowance && { allowance };
  }

  get isSlow(): boolean {
    const { allowance, from } = this.step ?? {};
    return !!from && this.cpuMs - from.cpuMs + this.idleMs - from.idleMs > (allowance?.slowMs ?? Infinity);
  }

  private tick(): void {
    const now = performance.now();
    const elapsed = Math.min(now - this.lastTick, 2 * TICK_MS);
    this.lastTick = now;
    if (!this.step) return;
    const usage = this.confined.usage();
    // Without /proc, the wall clock stands in for CPU time.
    const cpuMs = usage?.cpuMs ?? this.cpuMs + (process.platform === "linux" ? 0 : elapsed);
    if (usage && !usage.busy && cpuMs <= this.cpuMs && this.step.from) this.idleMs += elapsed;
    this.cpuMs = Math.max(this.cpuMs, cpuMs);
    this.step.from ??= { cpuMs: this.cpuMs, idleMs: this.idleMs, at: now };
    const { allowance, from } = this.step;

    if (isFull(usage)) this.onBreach("processes");
    else if (this.confined.isOverMemory(usage)) this.onBreach("memory");
    // Under a fork bomb one sample can take seconds, so its times are much newer than its list of processes.
    else if (this.cpuMs - from.cpuMs > allowance.cpuMs)
      this.onBreach(isFull(this.confined.usage()) ? "processes" : "cpu");
    else if (this.idleMs - from.idleMs > allowance.idleMs) this.onBreach("idle");
    else if (now - from.at > WALL_FLOOR_MS + WALL_FACTOR * allowance.cpuMs) this.onBreach("idle");
    else this.onTick();
  }

  stop(): void {
    this.step = undefined;
    clearInterval(this.timer);
  }
}
