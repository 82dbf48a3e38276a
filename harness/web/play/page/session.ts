// One solution in one worker. A browser does not tell CPU time, so every limit is kept by the clock.
import type { Language } from "../../../languages/language.ts";
import type { LimitBreach } from "../../../session/limits.ts";
import { saysOutOfMemory, withErrorExplained } from "../../../session/memory.ts";
import type { Reply } from "../../../session/protocol.ts";
import type { Exchange, Remains, Session } from "../../../session/session.ts";
import { joinBytes, lenientTextOf } from "../../../text/utf8.ts";
import { type FromDriver, type Launch, STDERR_BYTES, type ToDriver } from "../messages.ts";
import type { Pool } from "./pool.ts";
import type { FrameWorker } from "./workers.ts";

const TICK_MS = 10;
/** A worker cannot be interrupted, so it is only sent about this much work ahead. It can then be used again after a failure. */
const AHEAD_MS = 100;
const MAX_AHEAD = 256;

interface Current extends Exchange {
  sent: number;
  answered: number;
  startedAt: number;
  /** When the request that it is on began. */
  stepAt: number;
  meteredAt: number;
  /** Its reply may be waiting behind the tick that found it late. */
  isLate: boolean;
  settle(error?: unknown): void;
}

export class WorkerSession implements Session {
  alive = true;
  private current: Current | undefined;
  private printed: Uint8Array[] = [];
  private printedBytes = 0;
  private longestRequest = 0;
  private stderr: Uint8Array = new Uint8Array();
  private isWorkerGone = false;

  constructor(
    private readonly worker: FrameWorker,
    private readonly pool: Pool,
    private readonly language: Language,
    private readonly launch: Launch,
  ) {
    worker.port.onmessage = ({ data }) => this.receive(data);
    this.post({ kind: "begin", launch });
  }

  private post(message: ToDriver): void {
    this.worker.port.postMessage(message);
  }

  exchange(exchange: Exchange): Promise<void> {
    return new Promise((resolve, reject) => {
      const watch = setInterval(() => this.watch(), TICK_MS);
      const settle = (error?: unknown) => {
        this.current = undefined;
        clearInterval(watch);
        if (current.sent > current.answered) void this.stop();
        if (error) reject(error);
        else resolve();
      };
      const now = performance.now();
      const times = { startedAt: now, stepAt: now, meteredAt: now };
      const current: Current = { ...exchange, ...times, sent: 0, answered: 0, isLate: false, settle };
      this.current = current;
      if (!this.alive) this.deliver({ status: "died", payload: "0", printed: new Uint8Array() });
      else this.send(current);
    });
  }

  private send(current: Current): void {
    const { count, answered, startedAt } = current;
    const pace = answered / (1 + performance.now() - startedAt);
    const ahead = Math.min(MAX_AHEAD, 2 + Math.floor(AHEAD_MS * pace));
    if (current.sent - answered > ahead / 2) return;
    const requests: string[] = [];
    try {
      while (current.sent < Math.min(count, answered + ahead)) requests.push(current.request(current.sent++));
    } catch (error) {
      current.settle(error);
      return;
    }
    for (const { length } of requests) this.longestRequest = Math.max(this.longestRequest, length);
    if (requests.length > 0) this.post({ kind: "ask", requests });
  }

  private receive(data: FromDriver): void {
    const message: FromDriver = typeof data === "string" ? { kind: "reply", line: data } : data;
    if (!this.alive || message.kind === "ended") return;
    const { stdout, stderr } = message;
    if (stderr) this.stderr = joinBytes([this.stderr, stderr]).subarray(-STDERR_BYTES);
    if (stdout) this.printed.push(stdout);
    this.printedBytes += stdout?.length ?? 0;
    const { outputBytes } = this.launch;
    const line = message.kind === "reply" ? message.line : "";
    // A reply may repeat the arguments, and escapes take up to six bytes for one.
    if (this.printedBytes > outputBytes || line.length > 6 * (2 * outputBytes + this.longestRequest))
      this.endWith({ status: "halted", payload: "", printed: this.takePrinted(), breach: "output" });
    else if (message.kind === "reply") this.receiveReply(line);
  }

  private receiveReply(line: string): void {
    const space = `${line} `.indexOf(" ");
    const [status, payload] = [line.slice(0, space), line.slice(space + 1)];
    const reply = withErrorExplained({ status, payload, printed: this.takePrinted() }, this.language);
    if (status === "spent" || status === "died") this.endWith(reply);
    else this.deliver(reply);
  }

  private takePrinted(): Uint8Array {
    const printed = joinBytes(this.printed);
    [this.printed, this.printedBytes] = [[], 0];
    return printed;
  }

  private deliver(reply: Reply): void {
    const { current } = this;
    if (!current) return;
    current.stepAt = this.charge(current);
    current.isLate = false;
    try {
      const more = current.onReply(current.answered++, reply);
      if (!more || !this.alive || current.answered === current.count) current.settle();
    } catch (error) {
      current.settle(error);
    }
    if (this.current === current) this.send(current);
  }

  /** Gives the time now. */
  private charge(current: Current): number {
    const now = performance.now();
    if (current.meter) current.meter.cpuMs += now - current.meteredAt;
    current.meteredAt = now;
    return now;
  }

  private watch(): void {
    const { current } = this;
    if (!current || !this.alive) return;
    const { cpuMs, slowMs = Number.POSITIVE_INFINITY } = current.allowance;
    const stepMs = this.charge(current) - current.stepAt;
    if (stepMs > slowMs) current.onSlow?.(current.answered);
    if (current.isLate) void this.halt("cpu");
    else if (current.meter?.isOver()) void this.halt("total");
    current.isLate = stepMs > cpuMs;
  }

  /** A worker that fills the memory takes its frame with it, and until now that looked like a hang. */
  private async halt(breach: LimitBreach): Promise<void> {
    [this.alive, this.isWorkerGone] = [false, true];
    this.worker.stop();
    const cause = (await this.worker.isLost()) ? "memory" : breach;
    this.deliver({ status: "halted", payload: "", printed: this.takePrinted(), breach: cause });
  }

  private endWith(reply: Reply): void {
    this.alive = false;
    this.deliver(reply);
    void this.stop();
  }

  cancel(): void {
    this.current?.settle();
  }

  async drain(): Promise<Remains> {
    await this.stop();
    const { stderr } = this;
    return { stderr, ranOutOfMemory: saysOutOfMemory(this.language, lenientTextOf(stderr)) };
  }

  async stop(): Promise<void> {
    this.alive = false;
    if (!this.isWorkerGone) this.pool.giveBack(this.worker);
    this.isWorkerGone = true;
  }

  /** Ends it at once, and rejects the exchange under way. */
  abort(reason: unknown): void {
    this.current?.settle(reason);
    void this.stop();
  }
}
