import { tmpdir } from "node:os";
import type { Challenge } from "../challenge/challenge.ts";
import { DEFAULT_LIMITS, type Limits } from "../challenge/definition.ts";
import type { Task } from "../challenge/task.ts";
import type { Contest } from "../contest/contest.ts";
import type { Language } from "../languages/language.ts";
import { findToolchain, type Toolchain } from "../languages/toolchain.ts";
import { findSandbox, hopedSandbox, type Sandbox } from "../sandbox/availability.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import type { Solution } from "../solution/solution.ts";
import { shellWord } from "../text/shell.ts";
import { Judge, type Judgement, type JudgeOptions } from "./judge.ts";
import { selfTest } from "./self-test.ts";
import { boxWith, type Setting, startSession, type Warm } from "./stage.ts";

/** This machine's means of judging for one contest: its sandbox and its toolchains, each looked for once. */
export class Course {
  /** Gives a verdict without waiting for its sandboxes to be cleared away. */
  isHurried = false;
  private readonly toolchains = new Map<string, Promise<Toolchain>>();
  private readonly selfTests = new Map<string, Promise<void>>();
  private warm: (Warm & { limits: string }) | undefined;

  constructor(
    private readonly contest: { root: string; cache?: Contest["cache"] } | undefined,
    readonly sandbox: Sandbox,
  ) {}

  static async open(contest: Contest | undefined, mode: SandboxMode): Promise<Course> {
    return new Course(contest, await findSandbox(mode));
  }

  /** As `open`, but a driver that can start without its solution does so, and stands in for the sandbox's trial. */
  static async openFor(challenge: Challenge, language: Language, mode: SandboxMode): Promise<Course> {
    const hopeful = new Course(challenge.contest, hopedSandbox(mode));
    if (language.warmStart && hopeful.sandbox.bubblewrap) await hopeful.warmUp(language, challenge);
    if (await hopeful.warm?.session.ready) return hopeful;
    await hopeful.close();
    return Course.open(challenge.contest, mode);
  }

  /** The line to show when `auto` found no sandbox. */
  get notices(): string[] {
    const { problem } = this.sandbox;
    return problem
      ? [`Running without a sandbox, under the time, memory and output limits only: ${problem}.`]
      : [];
  }

  toolchain(language: Language): Promise<Toolchain> {
    return once(this.toolchains, language.id, () => findToolchain(language, this.contest?.cache));
  }

  async setting(language: Language, limits: Limits): Promise<Setting> {
    const masks = this.contest ? [this.contest.root, tmpdir()] : [tmpdir()];
    return {
      language,
      limits,
      masks,
      bubblewrap: this.sandbox.bubblewrap,
      toolchain: await this.toolchain(language),
    };
  }

  /** Throws if the language itself is broken here. */
  selfTest(language: Language): Promise<void> {
    return once(this.selfTests, language.id, async () =>
      selfTest(await this.setting(language, DEFAULT_LIMITS)),
    );
  }

  /** Starts a driver for the next solution, where the language can. Each is used for one solution only. */
  async warmUp(language: Language, { limits }: Challenge): Promise<void> {
    if (this.warm && this.warm.limits !== JSON.stringify(limits)) await this.close();
    const setting = await this.setting(language, limits);
    const plan = language.warmStart?.(shellWord(setting.toolchain.executable));
    if (!plan || this.warm) return;
    const box = boxWith(plan.files);
    this.warm = {
      box,
      start: plan.start,
      limits: JSON.stringify(limits),
      session: startSession(setting, box, plan),
    };
  }

  /** Opens a judge, lets `work` use it, and ends its sandboxes. */
  async withJudge<Result>(
    task: Task,
    solution: Solution,
    options: JudgeOptions,
    work: (judge: Judge) => Promise<Result>,
  ) {
    const { limits } = task.challenge;
    const judge = await Judge.open(
      task,
      solution,
      await this.setting(solution.language, limits),
      options,
      (start) => {
        const { warm } = this;
        if (warm?.start !== start || warm.limits !== JSON.stringify(limits)) return undefined;
        this.warm = undefined;
        return warm;
      },
    );
    try {
      return await work(judge);
    } finally {
      const closing = judge.close();
      if (!this.isHurried) await closing;
    }
  }

  /** The judgement on the first seed that fails, or else on the first seed. */
  async judge(
    task: Task,
    solution: Solution,
    seeds: string[],
    options: JudgeOptions = {},
  ): Promise<Judgement> {
    if (task.challenge.shape.kind === "several") for (const seed of seeds) task.suite(seed);
    const judgement = await this.withJudge(task, solution, options, async (judge) => {
      let first: Judgement | undefined;
      for (const seed of seeds) {
        const latest = await judge.judge(task.suite(seed));
        if (latest.verdict !== "pass") return latest;
        first ??= latest;
      }
      return first as Judgement;
    });
    // A broken toolchain looks just like this, and must not be blamed on the golfer.
    const { verdict, cases } = judgement;
    if (cases.passed === 0 && (verdict === "error" || verdict === "compile-error"))
      await this.selfTest(solution.language);
    return judgement;
  }

  async close(): Promise<void> {
    const { warm } = this;
    this.warm = undefined;
    await warm?.session.stop();
    warm?.box.remove();
  }
}

/** A failure is not kept, so that a long-running server sees a tool that was installed since. */
function once<Result>(results: Map<string, Promise<Result>>, key: string, make: () => Promise<Result>) {
  const result = results.get(key) ?? make();
  results.set(key, result);
  result.catch(() => results.delete(key));
  return result;
}
