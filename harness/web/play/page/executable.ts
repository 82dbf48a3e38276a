import type { Language, Plan } from "../../../languages/language.ts";
import type { Limits } from "../../../model/limits.ts";
import { loadAllowance } from "../../../session/limits.ts";
import { askOnce, readLoadReply } from "../../../session/loading.ts";
import type { Executable, Opened, OpenOptions } from "../../../session/session.ts";
import type { Launch } from "../messages.ts";
import type { Pool } from "./pool.ts";
import { WorkerSession } from "./session.ts";

/** A source under one plan, and the workers that run it. */
export class WorkerExecutable implements Executable {
  entries: readonly string[] = [];
  private readonly sessions = new Set<WorkerSession>();
  private spare: WorkerSession | undefined;

  constructor(
    readonly plan: Plan,
    readonly language: Language,
    readonly limits: Limits,
    private readonly launch: Launch,
    private readonly pool: Pool,
    private readonly signal: AbortSignal,
  ) {}

  /** There is nothing to compile. */
  prepare(): void {}

  /** No plan for a worker has a fallback. */
  fallBackFrom(): boolean {
    return false;
  }

  async open({ isolated, stepMs, onSlow }: OpenOptions = {}): Promise<Opened<WorkerSession>> {
    const { plan, limits, pool, signal, spare } = this;
    signal.throwIfAborted();
    if (!isolated && spare?.alive) {
      this.spare = undefined;
      return { session: spare };
    }
    const session = new WorkerSession(await pool.take(), pool, this.language, this.launch);
    for (const old of this.sessions) if (!old.alive) this.sessions.delete(old);
    this.sessions.add(session);
    signal.throwIfAborted();
    const reply = await askOnce(session, plan.load ?? "load", loadAllowance(plan, limits, stepMs), onSlow);
    const loaded = readLoadReply(reply, plan, limits);
    if ("failure" in loaded) {
      void session.stop();
      return loaded;
    }
    if (this.entries.length === 0) this.entries = loaded.entries;
    return { session };
  }

  /** A function that has been used is loaded again in a new session, which costs a worker little. */
  release(session: WorkerSession, state: "loaded" | "used"): void {
    if (this.spare?.alive || (state === "used" && this.plan.kind === "function")) void session.stop();
    else this.spare = session;
  }

  /** Any exchange under way is rejected with `reason`. */
  close(reason?: unknown): void {
    for (const session of this.sessions) session.abort(reason);
  }
}
