import { type ChildProcess, fork } from "node:child_process";
import { setPriority } from "node:os";
import { join } from "node:path";
import { HarnessError, InputError } from "../errors.ts";
import { ownPackageFolder } from "../files/package-folder.ts";
import type { Roles } from "./subprocess-main.ts";

export interface Call {
  id: number;
  method: string;
  args: unknown[];
}

export interface Return {
  id: number;
  result?: unknown;
  error?: { message: string; isInput: boolean };
}

/** What a judging process says of the job that it is on. */
export interface Progress {
  running: string;
}

type Method<Target, Name extends keyof Target> = Extract<Target[Name], (...args: never[]) => unknown>;

const GRACE_MS = 2000;

/**
 * The command again, in a role. Reading a large contest and judging both take time, so the process that answers
 * requests does neither. It starts at the first call, and again after a crash.
 */
export class Subprocess<Role extends keyof Roles> {
  onProgress: ((running: string) => void) | undefined;
  private child: ChildProcess | undefined;
  private readonly waiting = new Map<number, (answer: Omit<Return, "id">) => void>();
  private calls = 0;
  private isClosed = false;

  constructor(
    private readonly role: Role,
    private readonly settings: { root: string; sandbox: string },
    private readonly niceness = 0,
  ) {}

  /** Another in the same role, for work that may be long, or may have to be ended. */
  sibling(niceness: number): Subprocess<Role> {
    return new Subprocess(this.role, this.settings, niceness);
  }

  private start(): ChildProcess {
    const { root, sandbox } = this.settings;
    const command = join(ownPackageFolder(), "dist/golf.cjs");
    const child = fork(command, ["--role", this.role, root, sandbox], {
      // The options of a program that uses the library, such as --eval, are not for us.
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", 2, 2, "ipc"],
      // Out of Ctrl-C's reach: it ends when its channel closes, however we end.
      detached: true,
      // Node would spend its start-up reading certificates that no role uses.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    });
    try {
      if (child.pid && this.niceness) setPriority(child.pid, this.niceness);
    } catch {
      // We are nicer than that already.
    }
    const abandon = (cause: unknown) => {
      if (this.child !== child) return;
      this.child = undefined;
      child.kill("SIGKILL");
      const error = { message: `The ${this.role} process ended (${cause}).`, isInput: false };
      for (const settle of this.waiting.values()) settle({ error });
    };
    return child
      .on("message", (message: Return | Progress) =>
        "running" in message ? this.onProgress?.(message.running) : this.waiting.get(message.id)?.(message),
      )
      .on("error", abandon)
      .on("exit", (status, signal) => abandon(signal ?? `exit status ${status}`));
  }

  call<Name extends keyof Roles[Role] & string>(
    method: Name,
    ...args: Parameters<Method<Roles[Role], Name>>
  ) {
    return new Promise<Awaited<ReturnType<Method<Roles[Role], Name>>>>((resolve, reject) => {
      if (this.isClosed) throw new HarnessError("The server is stopping.");
      const id = this.calls++;
      this.child ??= this.start();
      this.waiting.set(id, ({ result, error }) => {
        this.waiting.delete(id);
        if (error) reject(new (error.isInput ? InputError : HarnessError)(error.message));
        else resolve(result as never);
      });
      this.child.send({ id, method, args } satisfies Call);
    });
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  /** Ends the process, and with it every call that is under way. The next call starts another. */
  async stop(): Promise<void> {
    const { child } = this;
    if (!child) return;
    const impatience = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
    await new Promise((resolve) => {
      child.once("exit", resolve).once("error", resolve);
      if (child.connected) child.disconnect();
    });
    clearTimeout(impatience);
  }
}
