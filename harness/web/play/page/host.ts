// The place where a page runs solutions: the judge's `Host`, as runner/runner.ts is on a machine.
import type { Signature } from "../../../model/signature.ts";
import type { CallOptions, Code, Executable, Host } from "../../../session/session.ts";
import { sourceText } from "../../../solution/solution.ts";
import { RUNTIMES, type Runtime } from "../runtimes.ts";
import { WorkerExecutable } from "./executable.ts";
import { Pool } from "./pool.ts";
import type { Workers } from "./workers.ts";

export class PageHost implements Host {
  readonly notices = [];
  /** A phone has little memory for more, and limits by the clock need a free core. */
  readonly lanes = 1;

  /** No two hosts share a worker, unless one came from `until`. */
  constructor(
    private readonly workers: Workers,
    private readonly pools = new Map<string, Pool>(),
    private readonly signal = new AbortController().signal,
  ) {}

  /** The same host, whose work ends with the signal. */
  until(signal: AbortSignal): PageHost {
    return new PageHost(this.workers, this.pools, signal);
  }

  poolOf(id: string): Pool {
    const pool = this.pools.get(id) ?? new Pool(this.workers, RUNTIMES[id] as Runtime);
    this.pools.set(id, pool);
    return pool;
  }

  private async plan({ language, ...code }: Code, options: CallOptions): Promise<WorkerExecutable[]> {
    const { signatures, limits, entry, io, hidesSource = false } = options;
    const { memoryMiB, outputKiB } = limits;
    const source = Buffer.from(code.source);
    const given = { source, text: sourceText(source), flags: [], tool: "", memoryMiB, entry, io };
    const plans = await language.plans({ ...given, signatures: [...signatures] });
    return plans.map((plan) => {
      const launch = { kind: plan.kind, source, hidesSource, memoryMiB, outputBytes: outputKiB * 1024 };
      return new WorkerExecutable(plan, language, limits, launch, this.poolOf(language.id), this.signal);
    });
  }

  async withExecutables<Result>(
    code: Code,
    options: CallOptions,
    work: (
      executables: Executable[],
      planFor: (signatures: readonly Signature[]) => Promise<Executable[]>,
    ) => Promise<Result>,
  ): Promise<Result> {
    const { signal } = this;
    const executables: WorkerExecutable[] = [];
    const planFor = async (signatures: readonly Signature[]) => {
      const planned = await this.plan(code, { ...options, signatures });
      executables.push(...planned);
      return planned;
    };
    const close = () => {
      for (const executable of executables) executable.close(signal.reason);
    };
    signal.addEventListener("abort", close);
    try {
      return await work(await planFor(options.signatures), planFor);
    } finally {
      signal.removeEventListener("abort", close);
      close();
    }
  }

  /** No pin changes a browser's version, so the judge must give no advice about one. */
  async versionOf(): Promise<string> {
    return "";
  }

  /** A runtime that cannot start has thrown already, before it was given any source. */
  async selfTest(): Promise<void> {}

  async canHideSource(): Promise<boolean> {
    return true;
  }
}
