import { availableParallelism, tmpdir } from "node:os";
import { HarnessError } from "../errors.ts";
import { KNOWN_FACTS } from "../files/machine-facts.ts";
import type { Language } from "../languages/language.ts";
import type { Step } from "../languages/toolchains/own-commands.ts";
import { findToolchain, type Toolchain } from "../languages/toolchains/toolchain.ts";
import { type View, viewFor } from "../languages/toolchains/view.ts";
import { DEFAULT_LIMITS, type Limits } from "../model/limits.ts";
import type { Signature } from "../model/signature.ts";
import { onceForKey } from "../once.ts";
import { type FoundSandbox, findSandbox } from "../sandbox/availability.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { CallOptions, Code, Host } from "../session/session.ts";
import { sourceText, sourceToRun } from "../solution/solution.ts";
import { shellWord, splitWords } from "../text/shell.ts";
import type { Environment } from "./environment.ts";
import { SandboxedExecutable } from "./executable.ts";
import { HiddenSource } from "./hidden-source.ts";
import { Prebuilds } from "./prebuilds.ts";
import { requireOk, SELF_TEST_SIGNATURE } from "./self-test.ts";
import { WarmPool } from "./warm-pool.ts";
import type { Workspace } from "./workspace.ts";

/** Runs code for one workspace on this machine. Its sandbox and each toolchain are looked for once. */
export class Runner implements Host {
  readonly lanes = Math.min(availableParallelism(), 4);
  private readonly toolchains = new Map<string, Promise<Toolchain>>();
  private readonly selfTests = new Map<string, Promise<void>>();
  private readonly pool = new WarmPool();
  private readonly prebuilds = new Prebuilds();
  private readonly cleanups = new Set<Promise<unknown>>();
  private needsClosing = false;
  private sharesDrivers = false;

  constructor(
    private readonly workspace: Pick<Workspace, "root"> | undefined,
    private readonly found: FoundSandbox,
    private readonly facts = KNOWN_FACTS,
  ) {}

  /** It does not test the sandbox again if that worked a few minutes ago. */
  static async open(
    workspace: Workspace | undefined,
    mode: SandboxMode = workspace?.sandbox ?? "auto",
  ): Promise<Runner> {
    return new Runner(workspace, await findSandbox(mode, KNOWN_FACTS));
  }

  get sandbox(): Sandbox {
    return this.found.sandbox;
  }

  /** Why `auto` found no sandbox, with the fix. */
  get sandboxProblem(): string | undefined {
    return this.found.problem;
  }

  /** The line to show when `auto` found no sandbox. */
  get notices(): string[] {
    const { problem } = this.found;
    return problem
      ? [`Running without a sandbox, under the time, memory and output limits only: ${problem}.`]
      : [];
  }

  toolchain(language: Language): Promise<Toolchain> {
    return onceForKey(this.toolchains, keyOf(language), () => findToolchain(language, this.facts));
  }

  async versionOf(language: Language): Promise<string> {
    return (await this.toolchain(language)).version;
  }

  private async environment(language: Language, limits: Limits): Promise<Environment> {
    const masks = this.workspace ? [this.workspace.root, tmpdir()] : [tmpdir()];
    const toolchain = await this.toolchain(language);
    const prebuilt: Environment["prebuilt"] = (prebuild) => this.prebuilds.get(prebuild, environment);
    const views: Partial<Record<Step, View>> = {};
    const view = (step: Step) => {
      if (this.sandbox.kind === "none") return { mounts: [], masks };
      views[step] ??= viewFor(language, toolchain, step, this.facts);
      return { ...views[step], masks: [...masks, ...views[step].masks] };
    };
    const environment = { language, limits, view, toolchain, sandbox: this.sandbox, prebuilt };
    return environment;
  }

  private async plan(code: Code, options: CallOptions): Promise<SandboxedExecutable[]> {
    const { signatures, limits, entry, io, hidesSource, screenMs, isSampled } = options;
    const { language } = code;
    const source = sourceToRun({ language, source: Buffer.from(code.source) });
    const environment = await this.environment(language, limits);
    if (this.sharesDrivers) await this.pool.fill(environment);
    const flags = splitWords(code.flags);
    const plans = await language.plans({
      source,
      text: sourceText(source),
      flags,
      signatures: [...signatures],
      tool: shellWord(environment.toolchain.executable),
      memoryMiB: limits.memoryMiB,
      entry,
      io,
      screenMs,
      isSampled,
    });
    return plans.map((plan) => {
      const hidden = hidesSource ? new HiddenSource(source) : undefined;
      const takeWarm = () => this.pool.take(plan, limits) ?? this.pool.takeCompiler(plan);
      return new SandboxedExecutable(plan, environment, flags.length > 0, takeWarm, hidden);
    });
  }

  async withExecutables<Result>(
    code: Code,
    options: CallOptions,
    work: (
      executables: SandboxedExecutable[],
      planFor: (signatures: readonly Signature[]) => Promise<SandboxedExecutable[]>,
    ) => Promise<Result>,
  ): Promise<Result> {
    const executables: SandboxedExecutable[] = [];
    const planFor = async (signatures: readonly Signature[]) => {
      const planned = await this.plan(code, { ...options, signatures });
      executables.push(...planned);
      return planned;
    };
    try {
      return await work(await planFor(options.signatures), planFor);
    } finally {
      for (const executable of this.sharesDrivers ? executables : []) {
        const driver = executable.returnDriver();
        if (driver) this.pool.putBack(driver, executable.plan, executable.limits);
      }
      const cleanup = Promise.all(executables.map((executable) => executable.close()));
      this.cleanups.add(cleanup);
      const done = cleanup.then(() => this.cleanups.delete(cleanup));
      // If the caller is going to `close` the runner, that waits for the cleanup, and the result can be given now.
      if (!this.needsClosing) await done;
    }
  }

  /**
   * Lends `work` a host on which each source uses the driver of the one before it, where the language can. It is only for
   * sources that golf wrote, one at a time.
   */
  async withSharedDrivers<Result>(work: (host: Host) => Promise<Result>): Promise<Result> {
    const runner = new Runner(this.workspace, this.found, this.facts);
    runner.sharesDrivers = true;
    try {
      return await work(runner);
    } finally {
      await runner.close();
    }
  }

  private async runSelfTest(language: Language, hidesSource: boolean): Promise<void> {
    if (language.selfTest === undefined) return;
    const code = { language, flags: "", source: Buffer.from(language.selfTest) };
    const usage = { signatures: [SELF_TEST_SIGNATURE], limits: DEFAULT_LIMITS, hidesSource };
    await this.withExecutables(code, usage, async (executables) => {
      const program = executables.find(({ plan }) => plan.kind === "program");
      if (program) await requireOk(program);
    });
  }

  selfTest(language: Language): Promise<void> {
    return onceForKey(this.selfTests, keyOf(language), () => this.runSelfTest(language, false));
  }

  async canHideSource(language: Language): Promise<boolean> {
    try {
      await this.runSelfTest(language, true);
      return language.selfTest !== undefined;
    } catch (error) {
      if (error instanceof HarnessError) return false;
      throw error;
    }
  }

  /** Starts a driver for the next source, where the language can. From then on the runner needs closing. */
  async warmDriver(language: Language, { limits }: { limits: Limits }): Promise<void> {
    this.needsClosing = true;
    await this.pool.fill(await this.environment(language, limits));
  }

  /** Starts a compiler too, which only pays when the next source is seconds away. */
  async warmUp(language: Language, challenge: { limits: Limits }): Promise<void> {
    await this.warmDriver(language, challenge);
    await this.pool.fillCompiler(await this.environment(language, challenge.limits));
  }

  /** Ends the warm drivers, and waits until every finished sandbox is gone. The runner stays usable. */
  async close(): Promise<void> {
    await Promise.all([this.pool.empty(), ...this.cleanups]);
  }
}

/** The key includes the pinned version, since that may change while a server runs. */
const keyOf = ({ id, tool }: Language) => `${id} ${tool.pin}`;
