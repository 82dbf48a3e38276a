import { Runner } from "./runner.ts";
import type { Workspace } from "./workspace.ts";

const runners = new WeakMap<Workspace, Promise<Runner>>();

/** The one that a workspace's challenges run their own code in. */
export function runnerFor(workspace: Workspace): Promise<Runner> {
  const runner = runners.get(workspace) ?? Runner.open(workspace);
  runners.set(workspace, runner);
  runner.catch(() => runners.delete(workspace));
  return runner;
}
