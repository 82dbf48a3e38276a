import { type ChildProcess, spawn } from "node:child_process";
import { closeSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { shellWord } from "../text/shell.ts";
import { type MemoryGroup, makeMemoryGroup } from "./cgroup.ts";
import { coveringInherited } from "./inherited-descriptors.ts";
import { openPipe, type Pipe } from "./pipes.ts";
import type { Confinement, Enclosure } from "./sandbox.ts";
import type { Usage } from "./usage.ts";
import { SYSTEM_PATH } from "./which.ts";

const MAX_FILE_MIB = 128;

// Descriptor 3 closes when we end, however we end, and this then kills the process group.
const LIFELINE = "(read _ <&3; kill -9 0) </dev/null >/dev/null 2>&1 &";

// The memory limit bounds the stack. A large number would not do, since libc reserves that much for every thread.
// Only a privileged user can lift the host's hard limit; under one, the usual 8 MiB keeps threads cheap.
const STACK_LIMIT = "ulimit -s unlimited || ulimit -S -s 8192";

let started = 0;

/** A running process tree. */
export class Confined {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** The exit status, as a shell gives it, once all output has been read. */
  readonly ended: Promise<number>;
  /** Gives output with the names that its folders have in every run. */
  readonly withUsualPaths: (output: Buffer) => Buffer;
  private readonly child: ChildProcess;
  /** For stdout and stderr, unless Node's own will do. */
  private readonly pipes: Pipe[];
  private readonly group: MemoryGroup | undefined;
  private readonly enclosure: Enclosure;
  private readonly memoryBytes: number;
  private running = true;

  constructor(confinement: Confinement) {
    const { box, sandbox } = confinement;
    this.enclosure = sandbox.enclose(confinement, join(box.folder, `run-${started++}`));
    this.withUsualPaths = sandbox.withUsualPaths ?? ((output) => output);
    this.memoryBytes = confinement.memoryMiB * 2 ** 20;
    const needsPipes = confinement.realPipes && process.platform === "linux";
    this.pipes = needsPipes ? [openPipe(box.folder), openPipe(box.folder)] : [];
    this.group = makeMemoryGroup(this.memoryBytes);
    try {
      this.child = this.launch(confinement);
    } finally {
      for (const { writer } of this.pipes) closeSync(writer);
      for (const descriptor of this.enclosure.descriptors) closeSync(descriptor);
    }
    this.stdin = this.child.stdin as Writable;
    this.stdout = this.pipes[0]?.reader ?? (this.child.stdout as Readable);
    this.stderr = this.pipes[1]?.reader ?? (this.child.stderr as Readable);
    for (const stream of this.streams) stream?.on("error", () => {});
    const read = this.pipes.map(({ reader }) => new Promise((resolve) => reader.on("close", resolve)));
    const exited = new Promise<number>((resolve) => {
      this.child.on("error", (error) => {
        this.running = false;
        this.stderr?.emit("data", Buffer.from(error.message));
        resolve(127);
      });
      this.child.on("exit", () => {
        this.killGroups();
        this.running = false;
        // A daemon in a session of its own could hold the pipes open for ever.
        if (!this.enclosure.endsWhole) setTimeout(() => this.closeOutput(), 1000).unref();
      });
      this.child.on("close", (code, signal) => resolve(code ?? 128 + constants.signals[signal ?? "SIGKILL"]));
    });
    this.ended = Promise.all(read).then(() => exited);
  }

  private get streams() {
    return [...this.child.stdio, ...this.pipes.map(({ reader }) => reader)];
  }

  /** Asking for more address space than this fails. Runtimes reserve far more than they use, hence the margin. */
  private get dataBackstop(): number {
    return 2 * this.memoryBytes + 2 ** 30;
  }

  private launch({ script, cpuSeconds, path = [] }: Confinement): ChildProcess {
    const { prefix, prelude, home, cwd, descriptors, uid } = this.enclosure;
    const limits = [
      `ulimit -c 0; ulimit -n 1024; ${STACK_LIMIT}`,
      `ulimit -t ${Math.ceil(cpuSeconds)}; ulimit -f ${MAX_FILE_MIB * 2048}; ulimit -d ${this.dataBackstop / 1024}`,
    ];
    const command = [
      ...prefix,
      "/bin/sh",
      "-c",
      `{ ${limits.join("; ")}; } 2>/dev/null; ${prelude}\n${script}`,
    ];
    const [stdout = "pipe", stderr = "pipe"] = this.pipes.map(({ writer }) => writer);
    const joinGroup = this.group ? `{ echo 0 >${shellWord(this.group.joinFile)}; } 2>/dev/null` : "";
    return spawn("/bin/sh", ["-c", `${LIFELINE}\n${joinGroup}\nexec "$@" 3<&-`, "sh", ...command], {
      cwd,
      env: { PATH: [...path, SYSTEM_PATH].join(":"), HOME: home, TMPDIR: home, LANG: "C.UTF-8" },
      stdio: coveringInherited(["pipe", stdout, stderr, "pipe", ...descriptors]),
      detached: true,
      uid,
      gid: uid,
    });
  }

  /** Nothing until the sandbox is set up, after it has ended, or on a system without /proc. */
  usage(): Usage | undefined {
    return this.running ? this.enclosure.usage(this.child.pid ?? 0) : undefined;
  }

  isOverMemory(usage?: Usage): boolean {
    if (this.group?.killedAnything()) return true;
    if (!usage) return false;
    return usage.memoryBytes > this.memoryBytes || usage.largestDataBytes > this.dataBackstop * 0.95;
  }

  private killGroups(): void {
    if (!this.running) return;
    for (const group of [this.child.pid, this.enclosure.innerGroup?.()]) {
      try {
        if (group) process.kill(-group, "SIGKILL");
      } catch {
        // Already gone.
      }
    }
  }

  private closeOutput(): void {
    for (const stream of this.streams) stream?.destroy();
  }

  /** Ends every process and frees what they held. Must be called, even after `ended`. */
  async stop(): Promise<void> {
    this.killGroups();
    await this.ended;
    await this.group?.remove();
  }
}
