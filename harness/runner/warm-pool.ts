import type { Plan } from "../languages/language.ts";
import type { Limits } from "../model/limits.ts";
import { shellWord } from "../text/shell.ts";
import { boxWith } from "./build.ts";
import type { Environment } from "./environment.ts";
import type { WarmDriver } from "./executable.ts";
import { DriverSession } from "./session.ts";
import { WarmCompiler } from "./warm-compiler.ts";

async function discard({ box, session }: WarmDriver): Promise<void> {
  await session.stop();
  box.remove();
}

/** Holds at most one waiting driver or compiler for each language. */
export class WarmPool {
  private readonly drivers = new Map<string, WarmDriver & { limits: string }>();
  /** Each is kept under the `compile` script that it replaces. */
  private readonly compilers = new Map<string, WarmCompiler>();

  /** Starts a compiler unless one is waiting, where the language has one to warm up. */
  async fillCompiler(environment: Environment): Promise<void> {
    const warmUp = environment.language.warmCompiler?.(shellWord(environment.toolchain.executable));
    const waiting = warmUp && this.compilers.get(warmUp.compile);
    if (!warmUp || waiting?.isWaiting) return;
    this.compilers.set(warmUp.compile, new WarmCompiler(warmUp, environment));
    await waiting?.discard();
  }

  takeCompiler({ compile = "" }: Plan): WarmCompiler | undefined {
    const compiler = this.compilers.get(compile);
    return compiler?.isWaiting && this.compilers.delete(compile) ? compiler : undefined;
  }

  /** Starts a driver unless one is waiting. It does nothing for a language whose driver needs its source to start. */
  async fill(environment: Environment): Promise<void> {
    const tool = shellWord(environment.toolchain.executable);
    const plan = environment.language.warmStart?.(tool, environment.limits.memoryMiB);
    if (!plan) return;
    const limits = JSON.stringify(environment.limits);
    const waiting = this.drivers.get(plan.start);
    if (waiting?.limits === limits && waiting.session.alive) return;
    const box = boxWith(plan.files);
    const session = new DriverSession(environment, box, plan);
    this.drivers.set(plan.start, { box, session, limits });
    if (waiting) await discard(waiting);
  }

  take({ start }: Plan, limits: Limits): WarmDriver | undefined {
    const driver = this.drivers.get(start);
    if (driver?.limits !== JSON.stringify(limits)) return undefined;
    this.drivers.delete(start);
    return driver;
  }

  /** The next source then shares a process with the last, so neither may be a golfer's. */
  putBack(driver: WarmDriver, { start }: Plan, limits: Limits): void {
    this.drivers.set(start, { ...driver, limits: JSON.stringify(limits) });
  }

  async empty(): Promise<void> {
    const drivers = [...this.drivers.values()];
    const compilers = [...this.compilers.values()];
    this.drivers.clear();
    this.compilers.clear();
    await Promise.all([...drivers.map(discard), ...compilers.map((compiler) => compiler.discard())]);
  }
}
