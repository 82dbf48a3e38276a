import type { ChildProcess } from "node:child_process";
import { HarnessError } from "../../errors.ts";
import { lineSplitter } from "../../files/blocking-io.ts";
import { residentBytes } from "../../sandbox/usage.ts";
import { grouped } from "../../text/phrases.ts";
import type { CodeRequest, CodeResponse } from "./messages.ts";
import { channelOf, startChild } from "./spawn.ts";
import { CHANNEL, fromLine, toLine } from "./wire.ts";

type Outcome = Exclude<CodeResponse, { kind: "working" }>;

interface Pending {
  request: Required<CodeRequest>;
  settle(outcome: Outcome | Promise<Outcome>): void;
}

const WATCH_MS = 25;
/** The process stops its own endless loops. This is for a wait that it cannot interrupt, or a slow start. */
const SILENCE_GRACE_MS = 10_000;
const IDLE_MS = 120_000;
const MAX_IDLE = 4;

/** Longest idle first. */
const idle = new Set<CodeProcess>();

/**
 * A Node process for one challenge's code. It is not a worker thread, since a thread that runs out of heap can abort
 * the whole process. It starts when it is needed, and is ended after a failure or once it has been idle for a while.
 */
export class CodeProcess {
  private running: { child: ChildProcess; loaded: Set<string> } | undefined;
  /** All have been sent, so that it never waits for us. It works on the first, which a failure is blamed on. */
  private readonly pending: Pending[] = [];
  /** Watches while a request is pending, which also keeps the harness alive. Otherwise it ends the idle process. */
  private timer: NodeJS.Timeout | undefined;
  /** Counted in ticks, so that time for which we were too busy to listen is not held against the code. */
  private silentMs = 0;

  constructor(private readonly memoryMiB: number) {}

  ask(request: Required<CodeRequest>): Promise<Outcome> {
    return new Promise((settle) => {
      this.send(request);
      if (this.pending.push({ request, settle }) > 1) return;
      this.wake();
      this.timer = setInterval(() => this.watch(), WATCH_MS);
    });
  }

  /** Starts it ahead of its first request. */
  start(): void {
    this.ensureRunning();
    this.rest();
  }

  private ensureRunning() {
    if (this.running) return this.running;
    const [child, linesIn] = [startChild(), lineSplitter()];
    const isCurrent = () => this.running?.child === child;
    channelOf(child)?.on("data", (chunk: Buffer) => {
      for (const line of linesIn(chunk)) if (isCurrent()) this.receive(line);
    });
    // Its last answers may be read after its exit is heard of.
    child.on("exit", (status, signal) => {
      const what = signal
        ? `crashed its process (${signal})`
        : `ended its process with exit status ${status}`;
      setImmediate(() => isCurrent() && this.fail(what));
    });
    child.on("error", ({ message }) => {
      if (!isCurrent()) return;
      this.stop();
      for (const { request, settle } of this.pending.splice(0))
        settle(Promise.reject(new HarnessError(`Cannot start Node to run ${request.label}: ${message}.`)));
    });
    this.running = { child, loaded: new Set() };
    return this.running;
  }

  private send(request: Required<CodeRequest>): void {
    const { child, loaded } = this.ensureRunning();
    const { script, ...withoutScript } = request;
    channelOf(child)?.write(toLine(loaded.has(request.label) ? withoutScript : request));
    loaded.add(request.label);
  }

  private receive(line: string): void {
    this.silentMs = 0;
    const response = fromLine(line) as CodeResponse | undefined;
    if (response?.kind === "done" || response?.kind === "failed") this.answer(response);
    else if (response?.kind !== "working") this.fail(`wrote to descriptor ${CHANNEL}, which is golf's own`);
  }

  private watch(): void {
    const limitMs = this.pending[0]?.request.limitMs ?? 0;
    this.silentMs += WATCH_MS;
    if (residentBytes(this.running?.child.pid ?? 0) > this.memoryMiB * 2 ** 20)
      this.fail(`used over ${grouped(this.memoryMiB)} MiB of memory`);
    else if (this.silentMs > limitMs + SILENCE_GRACE_MS) this.fail(`did not finish within ${limitMs} ms`);
  }

  private fail(what: string): void {
    this.answer({ kind: "failed", what });
  }

  private answer(outcome: Outcome): void {
    this.silentMs = 0;
    this.pending.shift()?.settle(outcome);
    if (outcome.kind === "failed") {
      this.stop();
      // A new process takes the others.
      for (const { request, settle } of this.pending.splice(0)) settle(this.ask(request));
    } else if (this.pending.length === 0) this.rest();
  }

  private wake(): void {
    clearTimeout(this.timer);
    idle.delete(this);
  }

  private rest(): void {
    this.wake();
    idle.add(this);
    this.timer = setTimeout(() => this.stop(), IDLE_MS).unref();
    // Later, so that a process which is only between two requests is not taken for an idle one.
    if (idle.size > MAX_IDLE) setImmediate(CodeProcess.stopSurplus).unref();
  }

  private static stopSurplus(): void {
    for (const surplus of [...idle].slice(0, -MAX_IDLE)) surplus.stop();
  }

  private stop(): void {
    this.wake();
    this.running?.child.kill("SIGKILL");
    this.running = undefined;
  }
}
