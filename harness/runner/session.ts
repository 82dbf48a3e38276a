import { randomBytes } from "node:crypto";
import type { Plan } from "../languages/language.ts";
import type { Box } from "../sandbox/box.ts";
import { Confined } from "../sandbox/confined.ts";
import { Watchdog } from "../sandbox/watchdog.ts";
import type { LimitBreach, Meter, RequestAllowance } from "../session/limits.ts";
import { saysOutOfMemory } from "../session/memory.ts";
import type { Reply } from "../session/protocol.ts";
import type { Exchange, Remains, Session } from "../session/session.ts";
import { withEnding } from "./ending.ts";
import { confinementOf, type Environment } from "./environment.ts";
import { askWithin } from "./exact-timing.ts";
import { FrameReader } from "./frames.ts";

const STDERR_BYTES = 4096;
const FIRST_BATCH_BYTES = 4096;
const BATCH_BYTES = 128 * 1024;
const START_ALLOWANCE = { cpuMs: 30_000, idleMs: 30_000 };

/** One driver in one sandbox. */
export class DriverSession implements Session {
  /** False once it has ended, for whatever reason. */
  alive = true;
  /** Its first reply, which is `ready` if it came up. Until then no solution has run, so a failure is not the golfer's. */
  readonly started: Promise<Reply>;
  private readonly confined: Confined;
  private readonly frames: FrameReader;
  private readonly watchdog: Watchdog;
  private stderrTail: Buffer = Buffer.alloc(0);
  private longestRequest = 0;
  private current: (Exchange & { sent: number; answered: number; settle(error?: unknown): void }) | undefined;
  private readonly outputBytes: number;
  /** The watchdog's totals when a meter was last charged. */
  private metered: { meter: Meter | undefined; cpuMs: number; idleMs: number } | undefined;
  /** The reply to any request that comes after it has ended. */
  private death: Reply = { status: "died", payload: "0", printed: new Uint8Array(), isUnexplained: true };
  private isCancelled = false;
  private stopped: Promise<void> | undefined;

  constructor(
    private readonly environment: Environment,
    box: Box,
    plan: Pick<Plan, "start" | "greeting" | "withoutPipes">,
  ) {
    this.outputBytes = environment.limits.outputKiB * 1024;
    const marker = `golf${randomBytes(8).toString("hex")}`;
    this.confined = new Confined({
      ...confinementOf(environment, box, plan.start, "run"),
      realPipes: !plan.withoutPipes,
    });
    this.frames = new FrameReader(Buffer.from(marker), this.confined.withUsualPaths);
    this.watchdog = new Watchdog(this.confined, (breach) => this.halt(breach), this.meterTick);
    this.confined.stdout.on("data", (chunk: Buffer) => this.receive(chunk));
    this.confined.stderr.on("data", (chunk: Buffer) => {
      const all = Buffer.concat([this.stderrTail, chunk]);
      this.stderrTail = this.confined.withUsualPaths(all).subarray(-STDERR_BYTES);
    });
    this.confined.stdin.on("drain", () => this.send());
    void this.confined.ended.then((status) => {
      if (this.alive && this.confined.isOverMemory()) this.halt("memory");
      else {
        const death = { status: "died", payload: String(status), printed: this.printed };
        this.death = withEnding(death, environment.language, this.stderr.toString());
        this.end(this.death);
      }
    });
    this.started = this.ask(plan.greeting?.(marker) ?? marker, START_ALLOWANCE);
  }

  async isReady(): Promise<boolean> {
    return (await this.started).status === "ready";
  }

  get startedOtherLanguage(): boolean {
    return this.death.startedOtherLanguage === true;
  }

  /** What it has printed since its last reply. */
  private get printed(): Buffer {
    return this.confined.withUsualPaths(this.frames.printed);
  }

  get stderr(): Buffer {
    return this.stderrTail;
  }

  async exchange(exchange: Exchange): Promise<void> {
    const { exactMs } = exchange.allowance;
    if (exactMs === undefined) return this.sendAll(exchange);
    this.isCancelled = false;
    for (let index = 0; index < exchange.count && !this.isCancelled; index++) {
      const line = exchange.request(index);
      const onSlow = () => exchange.onSlow?.(index);
      const reply = await askWithin(exactMs, {
        isAlive: () => this.alive,
        ask: (isRepeat) =>
          this.sendOne(line, exchange.allowance, isRepeat ? undefined : exchange.meter, onSlow),
        cpuMs: () => this.confined.usage()?.cpuMs,
      });
      if (!reply || !exchange.onReply(index, reply) || !this.alive) return;
    }
  }

  /** Sends one request and gives its reply. It must not be cancelled. */
  async ask(line: string, allowance: RequestAllowance, onSlow?: () => void): Promise<Reply> {
    return (await this.sendOne(line, allowance, undefined, onSlow)) as Reply;
  }

  private async sendOne(line: string, allowance: RequestAllowance, meter?: Meter, onSlow?: () => void) {
    const replies: Reply[] = [];
    const onReply = (_: number, reply: Reply) => replies.push(reply) > 0;
    await this.sendAll({ count: 1, request: () => line, allowance, meter, onSlow, onReply });
    return replies[0];
  }

  /** Sends the requests without waiting for their replies. */
  private sendAll(exchange: Exchange): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (error?: unknown) => {
        this.current = undefined;
        this.watchdog.beginStep(undefined);
        if (current.sent > current.answered) void this.stop();
        if (error) reject(error);
        else resolve();
      };
      const current = { ...exchange, sent: 0, answered: 0, settle };
      this.current = current;
      if (!this.alive) return this.deliver({ ...this.death, printed: new Uint8Array() });
      this.watchdog.beginStep(exchange.allowance);
      this.send();
    });
  }

  private send(): void {
    const { current } = this;
    const { stdin } = this.confined;
    try {
      while (current && this.alive && !stdin.writableNeedDrain) {
        let batch = "";
        // A small batch first, so that the driver works while the rest is written.
        const size = current.sent === 0 ? FIRST_BATCH_BYTES : BATCH_BYTES;
        while (current.sent < current.count && batch.length < size) {
          const line = current.request(current.sent++);
          this.longestRequest = Math.max(this.longestRequest, line.length);
          batch += `${line}\n`;
        }
        if (batch === "") return;
        stdin.write(batch);
      }
    } catch (error) {
      current?.settle(error);
    }
  }

  private receive(chunk: Buffer): void {
    if (!this.alive) return;
    const { language } = this.environment;
    this.frames.push(chunk);
    for (let frame = this.frames.next(); frame && this.alive; frame = this.frames.next()) {
      if (frame.printed.length > this.outputBytes) this.halt("output");
      // The kernel kills the largest process, which may not be the driver.
      else if (frame.payload === "137" && this.confined.isOverMemory()) this.halt("memory");
      else if (frame.status === "spent") this.end(withEnding(frame, language));
      else this.deliver(withEnding(frame, language));
    }
    // A reply may repeat the arguments, and escapes take up to six bytes for one.
    const replyBytes = 6 * (2 * this.outputBytes + this.longestRequest);
    if (this.frames.printed.length > this.outputBytes + 64 || this.frames.partialReplyBytes > replyBytes) {
      this.halt("output");
    }
  }

  private deliver(reply: Reply): void {
    const { current } = this;
    if (!current) return;
    try {
      const more = current.onReply(current.answered++, reply);
      if (!more || !this.alive || current.answered === current.count) current.settle();
    } catch (error) {
      current.settle(error);
    }
    if (this.current === current) this.watchdog.beginStep(current.allowance);
  }

  cancel(): void {
    this.isCancelled = true;
    this.current?.settle();
  }

  private readonly meterTick = () => {
    const meter = this.current?.meter;
    const { cpuMs, idleMs } = this.watchdog;
    // The first sample under a meter only sets its starting point, so that it is not charged for earlier requests.
    if (meter && this.metered?.meter === meter) {
      meter.cpuMs += cpuMs - this.metered.cpuMs;
      meter.idleMs += idleMs - this.metered.idleMs;
    }
    this.metered = { meter, cpuMs, idleMs };
    if (this.watchdog.isSlow) this.current?.onSlow?.(this.current.answered);
    if (meter?.isOver()) this.halt("total");
  };

  private halt(breach: LimitBreach): void {
    this.end({ status: "halted", payload: "", printed: this.printed, breach });
  }

  private end(reply: Reply): void {
    this.alive = false;
    this.deliver(reply);
    void this.stop();
  }

  async drain(): Promise<Remains> {
    this.confined.stdin.end();
    const impatience = setTimeout(() => this.stop(), 500);
    await this.confined.ended;
    clearTimeout(impatience);
    const { stderr } = this;
    return { stderr, ranOutOfMemory: saysOutOfMemory(this.environment.language, stderr.toString()) };
  }

  stop(): Promise<void> {
    this.alive = false;
    this.watchdog.stop();
    this.stopped ??= this.confined.stop();
    return this.stopped;
  }
}
