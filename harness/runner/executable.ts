import { HarnessError } from "../errors.ts";
import type { Plan } from "../languages/language.ts";
import type { Box } from "../sandbox/box.ts";
import { loadAllowance } from "../session/limits.ts";
import { readLoadReply } from "../session/loading.ts";
import { describeEnding } from "../session/protocol.ts";
import type { Executable, LoadFailure, Opened, OpenOptions } from "../session/session.ts";
import { decodeShowingBytes } from "../text/bytes.ts";
import { clip } from "../text/phrases.ts";
import { boxWith, compileInto, prebuiltFiles } from "./build.ts";
import type { Environment } from "./environment.ts";
import type { HiddenSource } from "./hidden-source.ts";
import { DriverSession } from "./session.ts";
import { WarmCompiler } from "./warm-compiler.ts";

/** A driver that was started before its source was known. Its `load` request carries the source. */
export interface WarmDriver {
  box: Box;
  session: DriverSession;
}

/** A source under one plan: its files, its compiled form, and the sandboxes that run it. */
export class SandboxedExecutable implements Executable {
  /**
   * The names of the source's functions, from its first load only. A later load may have seen inputs, and could
   * spell them out in a name.
   */
  entries: readonly string[] = [];
  private readonly boxes: Box[] = [];
  private readonly sessions = new Set<DriverSession>();
  private compiler: WarmCompiler | undefined;
  private warmDriver: WarmDriver | undefined;
  private built: Promise<LoadFailure | undefined> | undefined;
  /** A session for the next `open`. One that is `used` has run cases, and must load the source again. */
  private spare: { session: DriverSession; state: "new" | "loaded" | "used" } | undefined;

  constructor(
    public plan: Plan,
    readonly environment: Environment,
    private readonly hasFlags: boolean,
    /** It is called at the first use, so that a plan which is never run leaves the driver to another. */
    private readonly takeWarm: () => WarmDriver | WarmCompiler | undefined,
    private readonly hiddenSource?: HiddenSource,
  ) {}

  get language() {
    return this.environment.language;
  }

  get limits() {
    return this.environment.limits;
  }

  get startedOtherLanguage(): boolean {
    return [...this.sessions].some((session) => session.startedOtherLanguage);
  }

  private adopt(driver: WarmDriver): undefined {
    this.warmDriver = driver;
    this.boxes.push(driver.box);
    this.sessions.add(driver.session);
    this.spare = { session: driver.session, state: "new" };
  }

  private async build(): Promise<LoadFailure | undefined> {
    const { files, compile, fallback } = this.plan;
    const warm = this.boxes.length === 0 ? this.takeWarm() : undefined;
    if (warm && !(warm instanceof WarmCompiler)) return this.adopt(warm);
    this.compiler ??= warm;
    const box = warm?.box ?? boxWith(files);
    this.boxes.push(box);
    for (const [name, content] of Object.entries(await prebuiltFiles(this.plan, this.environment)))
      box.write(name, content);
    if (compile === undefined) return undefined;
    const failure = await (warm ? warm.compile(files) : compileInto(box, compile, this.environment));
    if (!failure) return undefined;
    const { isOverLimits, ...told } = failure;
    if (!fallback || isOverLimits || told.isUnexplained) return { phase: "compile", ...told };
    this.plan = fallback;
    return this.build();
  }

  private hideSource(): void {
    this.hiddenSource?.hideIn(this.boxes.at(-1) as Box, this.plan);
  }

  private start(): DriverSession {
    this.hideSource();
    const session = new DriverSession(this.environment, this.boxes.at(-1) as Box, this.plan);
    // One that started another language is kept, as the record of that.
    const record = [...this.sessions].find((old) => old.startedOtherLanguage);
    for (const old of this.sessions)
      if (!old.alive && old !== record) void old.stop().then(() => this.sessions.delete(old));
    this.sessions.add(session);
    return session;
  }

  prepare(): void {
    this.built ??= this.build();
    // `open` meets any failure again, and reports it.
    this.built.catch(() => {});
    if (this.plan.compile !== undefined || this.boxes.length === 0) return;
    const startSpare = () => {
      this.spare ??= { session: this.start(), state: "new" };
    };
    if (this.plan.prebuild) this.built.then(startSpare).catch(() => {});
    else startSpare();
  }

  fallBackFrom(plan: Plan): boolean {
    if (!plan.fallback) return false;
    // Another of its sessions may have moved on already.
    if (this.plan !== plan) return true;
    this.plan = plan.fallback;
    this.built = undefined;
    void this.spare?.session.stop();
    this.spare = undefined;
    return true;
  }

  async open(options: OpenOptions = {}): Promise<Opened<DriverSession>> {
    this.built ??= this.build();
    const unbuilt = await this.built;
    // The next `open` compiles it again.
    if (unbuilt?.isUnexplained) this.built = undefined;
    if (unbuilt) return { failure: unbuilt };
    const spare = options.isolated ? undefined : this.takeSpare();
    // A program starts afresh for each case, so using it changes nothing.
    if (spare?.state === "loaded" || (spare?.state === "used" && this.plan.kind === "program"))
      return { session: spare.session };
    if (spare?.state === "used") this.hideSource();
    let session = spare?.session ?? this.start();
    // No solution has run yet, so a driver that ends without a word on a busy machine is worth one more start.
    if (!(await session.isReady()) && session.stderr.length === 0) session = this.start();
    const failure = (await session.isReady())
      ? await this.load(session, options)
      : await this.failedStart(session);
    if (!failure) return { session };
    void session.stop();
    return failure === "unfit" ? this.open(options) : { failure };
  }

  private takeSpare() {
    const { spare, plan } = this;
    this.spare = undefined;
    if (spare?.session.alive && (spare.state !== "used" || plan.kind === "program" || plan.reloads))
      return spare;
    void spare?.session.stop();
    return undefined;
  }

  private async failedStart(session: DriverSession): Promise<LoadFailure> {
    await session.stop();
    const reply = await session.started;
    const stderr = decodeShowingBytes(session.stderr).trim();
    if (this.hasFlags || this.plan.compile)
      return { phase: "run", message: "could not be started", stderr, isUnexplained: reply.isUnexplained };
    const ending = reply.breach ? `it broke the ${reply.breach} limit` : `it ${describeEnding(reply)}`;
    const said = clip(stderr.split("\n").at(-1) ?? "", 300) || ending;
    throw new HarnessError(`${this.language.name} did not start (${said}). Run golf doctor for the fix.`);
  }

  private async load(
    session: DriverSession,
    options: OpenOptions,
  ): Promise<LoadFailure | "unfit" | undefined> {
    const { plan, limits } = this;
    const allowance = loadAllowance(plan, limits, options.stepMs);
    const reply = await session.ask(plan.load ?? "load", allowance, options.onSlow);
    if (reply.status === "unfit" && !reply.breach && this.fallBackFrom(plan)) return "unfit";
    const loaded = readLoadReply(reply, plan, limits);
    if ("failure" in loaded) return loaded.failure;
    if (this.entries.length === 0) this.entries = loaded.entries;
    return undefined;
  }

  release(session: DriverSession, state: "loaded" | "used"): void {
    if (this.spare || !session.alive) void session.stop();
    else this.spare = { session, state };
  }

  /** Gives up the warm driver that it started with, if that is idle. Nothing but `close` may follow. */
  returnDriver(): WarmDriver | undefined {
    const { warmDriver, spare } = this;
    if (!warmDriver || spare?.session !== warmDriver.session) return undefined;
    this.sessions.delete(warmDriver.session);
    this.boxes.shift();
    return warmDriver;
  }

  async close(): Promise<void> {
    await this.built?.catch(() => {});
    await Promise.all([...this.sessions].map((session) => session.stop()));
    this.hiddenSource?.close();
    await this.compiler?.discard();
    for (const box of this.boxes) box.remove();
  }
}
