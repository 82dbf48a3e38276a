import type { Plan } from "../languages/language.ts";
import { boxWith, prebuiltFiles } from "../runner/build.ts";
import type { Environment } from "../runner/environment.ts";
import { SandboxedExecutable } from "../runner/executable.ts";
import { DriverSession } from "../runner/session.ts";
import type { Box } from "../sandbox/box.ts";
import { allowanceFor } from "../session/limits.ts";
import { parsePayload } from "../session/protocol.ts";
import type { Opened } from "../session/session.ts";

/** A source that a session has loaded already. The session stays its owner's. */
class Loaded extends SandboxedExecutable {
  constructor(
    plan: Plan,
    environment: Environment,
    private readonly session: DriverSession,
  ) {
    super(plan, environment, false, () => undefined);
  }

  override async open(): Promise<Opened<DriverSession>> {
    return this.session.alive
      ? { session: this.session }
      : { failure: { phase: "run", message: "has ended" } };
  }

  override release(): void {}

  override fallBackFrom(): boolean {
    return false;
  }
}

interface Started {
  box: Box;
  session: DriverSession;
  plan: Plan;
}

const isSame = (a: string | Buffer | undefined, b: string | Buffer) =>
  a === b || (Buffer.isBuffer(a) && Buffer.isBuffer(b) && a.equals(b));

/**
 * Loads one source after another into the same driver, which is many times quicker than a sandbox for each. A source
 * may leave something behind for the next, so what passes here is only a candidate for the proof.
 */
export class Reloader {
  private current: Started | undefined;
  /** Started ahead, for when a variant hangs. */
  private spare: Started | undefined;
  private readonly endings = new Set<Promise<unknown>>();

  private start(plan: Plan, environment: Environment): Started {
    const box = boxWith(plan.files);
    return { box, plan, session: new DriverSession(environment, box, plan) };
  }

  private discard(sandbox: Started | undefined): void {
    if (!sandbox) return;
    const ending: Promise<unknown> = sandbox.session.stop().then(() => {
      sandbox.box.remove();
      this.endings.delete(ending);
    });
    this.endings.add(ending);
  }

  private sandboxFor(plan: Plan, environment: Environment): Started {
    const fits = (sandbox: Started | undefined): sandbox is Started =>
      sandbox?.session.alive === true && sandbox.plan.start === plan.start;
    if (fits(this.current)) return this.current;
    this.discard(this.current);
    const { spare } = this;
    if (!fits(spare)) this.discard(spare);
    this.current = fits(spare) ? spare : this.start(plan, environment);
    this.spare = this.start(plan, environment);
    return this.current;
  }

  /** Nothing if the source does not load. */
  async load(
    planned: Plan,
    environment: Environment,
    stepMs: number,
  ): Promise<SandboxedExecutable | undefined> {
    const plan = { ...planned, files: { ...planned.files, ...(await prebuiltFiles(planned, environment)) } };
    const sandbox = this.sandboxFor(plan, environment);
    const { box, session } = sandbox;
    if (!(await session.isReady())) return undefined;
    for (const [name, content] of Object.entries(plan.files))
      if (!isSame(sandbox.plan.files[name], content)) box.write(name, content);
    sandbox.plan = plan;
    const reply = await session.ask(plan.load ?? "load", allowanceFor(stepMs, environment.limits, 20));
    if (reply.status !== "loaded") return undefined;
    const executable = new Loaded(plan, environment, session);
    const { entries } = Object(parsePayload(reply.payload)) as { entries?: unknown };
    if (Array.isArray(entries)) executable.entries = entries.map(String);
    return executable;
  }

  async close(): Promise<void> {
    this.discard(this.current);
    this.discard(this.spare);
    this.current = this.spare = undefined;
    await Promise.all(this.endings);
  }
}
