import type { CallOptions, Executable, Host } from "../session/session.ts";
import type { Solution } from "../solution/solution.ts";

/** An idle sandbox keeps the command from exiting. So it stays only twice as long as it took to start, within these bounds. */
const LINGER_MS = { least: 250, most: 5000 };

/** A challenge's code competes in no language, so it may start any, as an imported validator's wrapper does. */
const asTrusted = (code: Solution): Solution => ({ ...code, language: { ...code.language, shell: true } });

interface Running {
  options: CallOptions;
  executables: Promise<Executable[]>;
  stop(): Promise<void>;
  /** How long its first use took, compiling and loading included. */
  firstUseMs?: number;
}

/** Code that is called now and then. It starts on its first use, and stops by itself soon after its last. */
export class ResidentCode {
  private running: Running | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly host: () => Promise<Host>,
    private readonly read: () => Promise<Solution>,
  ) {}

  /** Lends `work` each way that the code might run. Uses take turns, and other `options` start the code again. */
  use<Result>(options: CallOptions, work: (executables: Executable[]) => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      if (this.running?.options !== options) await this.stop();
      const started = performance.now();
      const running = this.running ?? this.start(options);
      this.running = running;
      try {
        const result = await work(await running.executables);
        running.firstUseMs ??= performance.now() - started;
        const lingerMs = Math.min(Math.max(2 * running.firstUseMs, LINGER_MS.least), LINGER_MS.most);
        this.idleTimer = setTimeout(() => this.rest(), lingerMs);
        return result;
      } catch (error) {
        await this.stop();
        throw error;
      }
    });
  }

  /** Stops it once the uses under way are done. It stays usable. */
  rest(): Promise<void> {
    return this.inTurn(() => this.stop());
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => {
      clearTimeout(this.idleTimer);
      return work();
    });
    this.queue = result.catch(() => {});
    return result;
  }

  private start(options: CallOptions): Running {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    let ended: Promise<void>;
    const executables = new Promise<Executable[]>((lend, reject) => {
      ended = Promise.all([this.host(), this.read()])
        .then(([host, code]) =>
          host.withExecutables(asTrusted(code), options, (lent) => {
            lend(lent);
            return released;
          }),
        )
        .catch(reject);
    });
    const stop = () => {
      release();
      return ended;
    };
    return { options, executables, stop };
  }

  private async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.stop();
  }
}
